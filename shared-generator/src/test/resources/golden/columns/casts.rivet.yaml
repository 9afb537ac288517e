tableName: orders
primaryKey: [id]
mode: events
orderBy: [seq]
sinceColumn: loaded
sinceValue: '2026-01-05T12:00:00'
columns:
  - id
  - {name: a, from: a0, type: 'decimal(12,2)', default: 1.5}
  - {name: b, from: b0, type: float, default: 1e3}
  - {name: c, from: c0, type: boolean, default: true}
  - {name: d, from: d0, type: date, default: 2026-01-05}
  - {name: e, from: e0, type: time, default: '12:00'}
  - {name: f, from: f0, type: timestamp, default: '2026-01-05 12:00'}
  - {name: g, from: g0, type: timestamptz, default: '2026-01-05 12:00+02'}
  - {name: h, from: h0, type: binary}
  - {name: i, from: i0, type: json, default: '{}'}
  - {name: j, from: 'doc->"Odd name"->0', type: 'decimal(38,9)'}
