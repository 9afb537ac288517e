tableName: orders
primaryKey: [id]
engine: postgres
history: true
timeColumn: updated_at
