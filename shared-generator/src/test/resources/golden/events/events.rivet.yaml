tableName: orders
primaryKey: [id]
mode: events
orderBy: [file as file-number, lsn as lsn, mark as hex, meta->seq as integer, meta->name as value]
opColumn: op
liveOps: [I, U, '']
deleteOps: [D]
deleteFlag: last
excludeColumns: [meta]
