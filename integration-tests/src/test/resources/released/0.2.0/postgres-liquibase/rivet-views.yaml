warehouse: postgres
migrations: {tool: liquibase, directory: db/migration}
defaults:
  schemaName: ${analytics}
views:
  - {tableName: orders, primaryKey: [tenant, id], engine: postgres, stored: true}
  - {tableName: customers, primaryKey: [id], engine: postgres}
  - {tableName: customers, history: true}
  - tableName: payments
    primaryKey: [id]
    producer: debezium
    engine: postgres
    envelopeColumn: envelope
    columns: [{name: id, type: int}, {name: amount, type: 'decimal(10,2)'}]
  - {tableName: stock, primaryKey: [id], engine: postgres, index: true}
