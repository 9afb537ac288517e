tableName: customers
primaryKey: [tenant, id]
engine: postgres
tombstones: hidden
deleteFlag: none
epochColumn: load_epoch
sinceColumn: load_epoch
sinceValue: 3
columns:
  - {name: tenant, type: int, default: 1}
  - id
  - {name: courier, from: [courier, carrier]}
  - {name: tier, type: string, default: basic}
  - {name: card, sql: 'right(card, 4)'}
