databaseChangeLog:
  - changeSet:
      id: 1
      author: test
      changes:
        - createRivetDedupView:
            tableName: t
            engine: postgres
            primaryKey: tenant, id
            accept: null-key, positionless-changes
  - changeSet:
      id: 2
      author: test
      changes:
        - createRivetDedupView:
            tableName: t
            engine: postgres
            primaryKey: tenant, id
            accept: null-key, positionless-changes
            stored: true
