databaseChangeLog:
  - changeSet:
      id: prices
      author: ann
      runOnChange: true
      changes:
        - createRivetDedupView:
            tableName: prices
            schemaName: ${analytics}
            primaryKey: [id]
            mode: incremental
            cursorColumn: version
            remarks: Our prices
        - sql: CREATE TABLE IF NOT EXISTS price_deploys (n int)
        - sql: INSERT INTO price_deploys VALUES (1)
