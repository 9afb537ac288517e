tableName: orders
primaryKey: [id]
engine: oracle
