tableName: orders
primaryKey: [id]
engine: postgres
index: true
warehouse: postgres
