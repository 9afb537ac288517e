tableName: public.orders
primaryKey: [tenant_id, id]
engine: postgres
columns: [tenant_id, id, status]
