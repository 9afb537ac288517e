tableName: orders
primaryKey: [id]
engine: postgres
previousEngines: [oracle, mongodb, sqlserver, mysql]
