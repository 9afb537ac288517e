tableName: orders
primaryKey: [id]
engine: mysql
epochColumn: epoch
tieBreakers: [loaded_at, batch]
columns: [id, status]
