tableName: orders
primaryKey: [id]
engine: mysql
