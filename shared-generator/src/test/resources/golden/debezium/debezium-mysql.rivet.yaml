tableName: orders
primaryKey: [id]
producer: debezium
engine: mysql
