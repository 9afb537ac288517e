tableName: orders
primaryKey: [tenant_id, id]
engine: mongodb
previousEngines: [mysql]
epochColumn: epoch
tieBreakers: [batch]
tombstones: last-values
columns: [tenant_id, id, status]
index: true
warehouse: postgres
