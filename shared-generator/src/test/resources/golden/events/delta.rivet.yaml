tableName: orders
primaryKey: [id]
producer: delta
opColumn: change_type
