tableName: orders
primaryKey: [id]
producer: debezium
engine: postgres
positionColumns: [sequence]
carryForward: [body]
columns: [id, body]
