tableName: orders
primaryKey: [id]
mode: events
orderBy: [updated_at]
deletedAtColumn: deleted_at
sinceColumn: loaded
sinceValue: 2026-01-05
