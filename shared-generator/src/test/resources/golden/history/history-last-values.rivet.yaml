tableName: orders
primaryKey: [id]
mode: changelog
history: true
tombstones: last-values
timeColumn: meta->at
columns: [id, status]
