tableName: orders
primaryKey: [id]
mode: changelog
opColumn: changelog_op
rowIdColumn: _changelog_row_id
tombstones: last-values
columns: [id, status]
