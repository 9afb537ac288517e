viewName: Order Lines
changesTableName: '"OrderLog"'
primaryKey: ['"LineNo"', order]
engine: postgres
columns: ['"LineNo"', order, MixedCase, Größe, unit price]
