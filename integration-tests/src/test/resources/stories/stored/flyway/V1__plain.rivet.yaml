tableName: t
engine: postgres
primaryKey: [tenant, id]
columns: [tenant, id, v]
accept: [null-key, positionless-changes]
