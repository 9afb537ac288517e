databaseChangeLog:
  - changeSet:
      id: notes
      author: ann
      comment: The notes, and who may read them
      changes:
        - createTable:
            tableName: note_readers
            columns:
              - column: {name: reader, type: varchar(50)}
        - createRivetDedupView:
            tableName: notes
            schemaName: ${analytics}
            primaryKey: [id]
            mode: incremental
            cursorColumn: version
        - sql: INSERT INTO note_readers VALUES ('ann')
