tableName: orders
primaryKey: [id]
mode: incremental
cursorColumn: updated_at
