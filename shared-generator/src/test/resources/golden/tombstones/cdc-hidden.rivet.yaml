tableName: orders
primaryKey: [id]
engine: postgres
tombstones: hidden
