tableName: orders
primaryKey: [id]
engine: postgres
stored: true
maxLag: 60m
columns: [id, status]
