tableName: prices
schemaName: ${analytics}
primaryKey: [id]
mode: incremental
cursorColumn: version
remarks: Our prices
