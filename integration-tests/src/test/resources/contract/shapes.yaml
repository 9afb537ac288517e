- name: columns named like the engines' row ids and rivet's helpers
  definition: {engine: postgres}
  columns: {__op: text, __pos: text, __seq: int, id: int, rowid: int, __rn: int, row_number: int, __ver: text}
  rows:
    - [insert, '{"lsn":"0/1"}', 0, 1, 7, 1, 1, old]
    - [update, '{"lsn":"0/2"}', 0, 1, 7, 2, 2, new]
    - [insert, '{"lsn":"0/3"}', 0, 2, 7, 3, 3, only]
  expect: [[false, 1, 7, 2, 2, new], [false, 2, 7, 3, 3, only]]

- name: columns named like their table
  definition: {engine: postgres, tableName: lines, changesTableName: line, primaryKey: [line]}
  columns: {__op: text, __pos: text, __seq: int, line: int, lines_current: text}
  rows:
    - [insert, '{"lsn":"0/1"}', 0, 1, old]
    - [update, '{"lsn":"0/2"}', 0, 1, new]
    - [insert, '{"lsn":"0/3"}', 0, 2, only]
  expect: [[false, 1, new], [false, 2, only]]

- name: a table that is all key, with NULL parts
  definition: {accept: [null-key], engine: postgres, primaryKey: [a, b], tombstones: last-values}
  columns: {__op: text, __pos: text, __seq: int, b: int, a: int}
  rows:
    - [insert, '{"lsn":"0/1"}', 0, null, null]
    - [delete, '{"lsn":"0/2"}', 0, null, null]
    - [insert, '{"lsn":"0/3"}', 0, 1, null]
    - [insert, '{"lsn":"0/4"}', 0, null, 1]
    - [insert, '{"lsn":"0/5"}', 0, 1, 1]
  expect: [[true, null, null], [false, 1, null], [false, null, 1], [false, 1, 1]]

- name: last-values in a changelog
  definition: {mode: changelog, tombstones: last-values}
  columns: &changelog {id: int, v: text, __op: int, __row_id: int}
  rows:
    - [1, first, 1, 1]
    - [1, image, 4, 2]
    - [1, last, 3, 3]
    - [1, image, 2, 4]
    - [2, older, 4, 5]
    - [2, image, 2, 6]
    - [3, live, 1, 7]
  expect: [[true, 1, last], [true, 2, image], [false, 3, live]]

- name: hidden in a changelog
  definition: {accept: [positionless-changes], mode: changelog, tombstones: hidden}
  columns: *changelog
  rows:
    - [1, a, 1, 1]
    - [1, a, 4, 2]
    - [2, a, 3, 3]
    - [3, a, 1, 4]
    - [3, a, 2, 5]
    - [4, unnumbered, 2, null]
    - [4, a, 1, -6]
  expect: [[false, 2, a], [false, 4, a]]

- name: a row id loaded as text still compares as an integer
  definition: {mode: changelog}
  columns: {id: int, v: text, __op: int, __row_id: text}
  rows:
    - [1, old, 1, '9']
    - [1, new, 3, '10']
  expect: [[false, 1, new]]

- name: an epoch outranks a changelog's row id
  definition: {mode: changelog, epochColumn: epoch}
  columns: {id: int, epoch: int, __op: int, __row_id: int}
  rows:
    - [1, null, 2, 900]
    - [1, 1, 2, 800]
    - [1, 2, 1, 1]
  expect: [[false, 1, 2]]

- name: an incremental log has no deletes, and its epoch outranks the cursor
  definition: {mode: incremental, cursorColumn: version, epochColumn: epoch, tombstones: hidden}
  columns: {__op: text, __pos: text, __seq: int, id: int, version: int, epoch: int}
  rows:
    - [null, null, null, 1, 9, 1]
    - [delete, not json, null, 1, 2, 2]
  expect: [[false, 1, 2, 2]]

- name: a text cursor compares bytewise
  definition: {accept: [text-order], mode: incremental, cursorColumn: version}
  columns: {__op: text, __pos: text, __seq: int, id: int, version: text}
  rows:
    - [null, null, null, 1, aa]
    - [null, null, null, 1, ab]
    - [null, null, null, 2, Z]
    - [null, null, null, 2, a]
    - [null, null, null, 3, v10]
    - [null, null, null, 3, v9]
  expect: [[false, 1, ab], [false, 2, a], [false, 3, v9]]

- name: a path reads a carried field of an envelope
  definition:
    producer: debezium
    engine: postgres
    envelopeColumn: c
    carryForward: [doc]
    columns: [{name: id, type: int}, {name: n, from: doc->n, type: 'decimal(3,1)'}]
  columns: {c: text}
  rows:
    - ['{"op":"c","source":{"sequence":"[1,1]"},"after":{"id":1,"doc":"{\"n\":7.5}"}}']
    - ['{"op":"u","source":{"sequence":"[1,2]"},"after":{"id":1,"doc":"__debezium_unavailable_value"}}']
  expect: [[false, 1, 7.5]]

- name: a decimal needs no zero before its point
  definition: {mode: events, orderBy: [id], columns: [id, {name: n, from: v, type: 'decimal(2,2)'}]}
  columns: {id: int, v: text}
  rows: [[1, '.50'], [2, '-.5']]
  expect: [[false, 1, 0.5], [false, 2, -0.5]]

- name: a history maps, carries and computes together
  definition:
    accept: [null-key]
    mode: events
    orderBy: [n]
    opColumn: op
    liveOps: [U]
    deleteOps: [D]
    history: true
    tombstones: last-values
    primaryKey: [a]
    carryForward: [w]
    unchangedValue: same
    columns: [{name: a, from: b}, {name: b, from: a}, {name: s, sql: a + 100}, {name: x, from: w}]
  columns: {op: text, n: int, a: int, b: int, w: text}
  rows: [[U, 1, 1, 2, x], [U, 2, 3, 2, same], [D, 3, null, 2, null], [U, 1, 2, null, y], [D, 2, null, null, null]]
  expect:
    - [false, 1, false, 2, 1, 101, x]
    - [false, 2, false, 2, 3, 103, x]
    - [true, 3, true, 2, 3, 103, x]
    - [false, 1, false, null, 2, 102, y]
    - [true, 2, true, null, 2, 102, y]

- name: a decimal may have an exponent
  definition: {mode: events, orderBy: [id], columns: [id, {name: n, from: v->n, type: 'decimal(18,8)'}]}
  columns: {id: int, v: text}
  rows:
    - [1, '{"n":"0E-8"}']
    - [2, '{"n":0.00000001}']
    - [3, '{"n":1.2345678E7}']
    - [4, '{"n":"-1.50e-07"}']
    - [5, '{"n":"9.876543210000000e+09"}']
  expect: [[false, 1, 0], [false, 2, 0.00000001], [false, 3, 12345678], [false, 4, -0.00000015], [false, 5, 9876543210]]

- name: an exponent does not round a decimal
  definition: {mode: events, orderBy: [id], columns: [id, {name: n, from: v, type: 'decimal(5,2)'}]}
  columns: {id: int, v: text}
  rows: [[1, '1.5E-2']]
  expect: unfit

- name: an exponent does not overflow a decimal
  definition: {mode: events, orderBy: [id], columns: [id, {name: n, from: v, type: 'decimal(5,2)'}]}
  columns: {id: int, v: text}
  rows: [[1, '1E+3']]
  expect: unfit

- name: an envelope's times reach from long before 1970 to the last year
  definition:
    producer: debezium
    engine: postgres
    envelopeColumn: c
    columns: [{name: id, type: int}, {name: at, type: timestamp}]
  columns: {c: text}
  rows:
    - ['{"op":"c","source":{"sequence":"[1,1]"},"after":{"id":1,"at":253402300799000000}}']
    - ['{"op":"c","source":{"sequence":"[1,2]"},"after":{"id":2,"at":-2208988801500000}}']
  expect: [[false, 1, '9999-12-31 23:59:59'], [false, 2, '1899-12-31 23:59:58.5']]

- name: a tombstone of Kafka may be loaded as empty text
  definition: {producer: debezium, engine: postgres, envelope: true, columns: [{name: id, type: int}]}
  columns: {before: text, after: text, source: text, op: text}
  rows: [['', '{"id":1}', '{"sequence":"[1,1]"}', c], ['', '', '', '']]
  expect: [[false, 1]]
