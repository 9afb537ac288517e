tableName: orders
primaryKey: [id]
producer: debezium
engine: postgres
envelope: true
columns:
  - {name: id, type: int}
  - {name: day, type: date}
  - {name: at_time, type: time}
  - {name: placed, type: timestamp}
