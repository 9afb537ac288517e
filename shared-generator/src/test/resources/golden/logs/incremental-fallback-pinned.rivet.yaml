tableName: orders
primaryKey: [id]
mode: incremental
cursorColumn: updated_at
cursorFallbackColumn: created_at
tieBreakers: [_rivet_exported_at]
columns: [id, status]
