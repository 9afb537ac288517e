tableName: orders
primaryKey: [id]
engine: postgres
tombstones: last-values
