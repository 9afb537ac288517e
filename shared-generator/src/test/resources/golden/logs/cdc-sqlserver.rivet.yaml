tableName: orders
primaryKey: [id]
engine: sqlserver
