tableName: orders
primaryKey: [id]
engine: mongodb
