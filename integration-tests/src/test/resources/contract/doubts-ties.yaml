# Keys that cannot be told apart, and changes that cannot be put in order.
- name: 'null-key: inserts without a key would swallow each other'
  definition: {engine: postgres}
  rows:
    - [insert, '{"lsn":"0/1"}', 0, null, a]
    - [insert, '{"lsn":"0/2"}', 0, null, b]
    - [insert, '{"lsn":"0/3"}', 0, null, c]
    - [insert, '{"lsn":"0/4"}', 0, 1, d]
  doubt: null-key
  key: [null]
  expect: [[false, null, c], [false, 1, d]]

- name: 'null-key: a delete that lacks a part of the key, though tombstones are hidden'
  definition: {engine: postgres, primaryKey: [tenant, id], tombstones: hidden}
  columns: {__op: text, __pos: text, __seq: int, tenant: text, id: int}
  rows: [[insert, '{"lsn":"0/1"}', 0, acme, 1], [delete, '{"lsn":"0/2"}', 0, null, 1]]
  doubt: null-key
  key: [null, 1]
  expect: [[false, acme, 1]]

- name: 'null-key: a history of envelopes whose delete has no key'
  definition: {producer: debezium, engine: postgres, envelope: true, history: true, columns: &typed [{name: id, type: int}, {name: v, type: string}]}
  columns: &envelope {before: text, after: text, source: text, op: text}
  rows:
    - [null, '{"id":1,"v":"a"}', '{"sequence":"[\"1\",\"2\"]"}', c]
    - ['{"v":"a"}', null, '{"sequence":"[\"3\",\"4\"]"}', d]
  doubt: null-key
  key: [null]
  expect: [[false, 1, true, 1, a], [true, 1, true, null, a]]

- name: 'null-key: empty text, zero and a default are no NULL'
  definition: {mode: changelog, primaryKey: [tenant, id], columns: [{name: tenant, type: string, default: first}, id]}
  columns: {__op: int, __row_id: int, tenant: text, id: int}
  rows: [[1, 1, null, 1], [2, 2, first, 1], [1, 3, '', 0]]
  expect: [[true, first, 1], [false, '', 0]]

- name: 'full-tie: equal cursors with different values'
  definition: {mode: incremental, cursorColumn: n}
  columns: {__op: text, __pos: text, __seq: int, id: int, v: text, n: int}
  rows: [[null, null, null, 1, old, 4], [null, null, null, 1, a, 5], [null, null, null, 1, b, 5], [null, null, null, 2, c, 5]]
  doubt: full-tie
  key: [1]
  either: [a, b]
  expect: [[false, 1, a, 5], [false, 2, c, 5]]

- name: 'full-tie: two rows without positions, of which one has NULL and one empty text'
  definition: {engine: postgres}
  rows: [[null, null, null, 1, null], [null, null, null, 1, ''], [null, null, null, 1, null]]
  doubt: full-tie
  key: [1]

- name: 'full-tie: the same characters in other columns'
  definition: {mode: events, orderBy: [n]}
  columns: {id: int, n: int, v: text, w: text}
  rows: [[1, 1, 'a,', b], [1, 1, a, ',b']]
  doubt: full-tie
  key: [1]

- name: 'full-tie: the rows that give a tombstone its last values'
  definition: {engine: postgres, tombstones: last-values}
  rows: &outranked [[null, null, null, 1, a], [null, null, null, 1, b], [delete, '{"lsn":"0/1"}', 0, 1, null]]
  doubt: full-tie
  key: [1]
  either: [a, b]
  expect: [[true, 1, a]]

- name: 'full-tie: an earlier version of a history'
  definition: {engine: postgres, history: true}
  rows: *outranked
  doubt: full-tie
  key: [1]
  either: [a, b]
  expect: [[false, 1, false, 1, a], [true, 2, true, 1, null]]

- name: 'full-tie: two rows of one key in one version of Delta'
  definition: {producer: delta}
  columns: {id: int, v: text, _change_type: text, _commit_version: int}
  rows: [[1, a, insert, 3], [1, A, insert, 3]]
  doubt: full-tie
  key: [1]

- name: 'full-tie: envelopes at one position'
  definition: {producer: debezium, engine: postgres, envelope: true, columns: *typed}
  columns: *envelope
  rows:
    - [null, '{"id":1,"v":"a"}', '{"sequence":"[\"1\",\"2\"]"}', u]
    - [null, '{"id":1,"v":"b"}', '{"sequence":"[\"1\",\"2\"]"}', u]
  doubt: full-tie
  key: [1]

- name: 'full-tie: a redelivery with other loader columns is none, nor is a tie that is outranked'
  definition: {engine: postgres}
  columns: &loaded {__op: text, __pos: text, __seq: int, id: int, v: text, _dlt_id: text, _airbyte_raw_id: text}
  rows:
    - [update, '{"lsn":"0/1"}', 0, 1, a, first, first]
    - [update, '{"lsn":"0/1"}', 0, 1, a, again, again]
    - [null, null, null, 2, null, first, first]
    - [null, null, null, 2, null, again, again]
    - [null, null, null, 3, b, x, x]
    - [null, null, null, 3, c, x, x]
    - [update, '{"lsn":"0/2"}', 0, 3, d, x, x]
  either: [first, again]
  expect: [[false, 1, a, first, first], [false, 2, null, first, first], [false, 3, d, x, x]]

- name: 'full-tie: a column that is not listed does not count, nor does a tombstone that is hidden'
  definition: {mode: changelog, columns: [id, v], tombstones: hidden}
  columns: {__op: int, __row_id: int, id: int, v: text, batch: int}
  rows: [[1, 1, 1, a, 1], [1, 1, 1, a, 2], [2, 2, 2, b, 1], [2, 2, 2, null, 2]]
  expect: [[false, 1, a]]

- name: 'full-tie: a history takes a redelivery with an excluded column and a connector''s time as one version'
  definition: {producer: debezium, engine: postgres, history: true, excludeColumns: [batch]}
  columns: {id: int, v: text, __ts_ms: text, batch: int, __deleted: text, __op: text, __source_sequence: text}
  rows:
    - [1, a, '1000', 1, 'false', c, '["1","2"]']
    - [1, a, '999000000', 2, 'false', c, '["1","2"]']
    - [1, b, '2000', 1, 'false', u, '["3","4"]']
  either: ['1000', '999000000']
  expect: [[false, 1, false, 1, a, '1000'], [false, 2, true, 1, b, '2000']]

- name: 'live-over-deleted: an insert and a delete in one second'
  definition: {mode: events, orderBy: [at], opColumn: op, liveOps: [I, U], deleteOps: [D], excludeColumns: [at]}
  columns: &timed {op: text, at: timestamp, id: int, v: text}
  rows: [[I, '2026-01-01 10:00:00', 1, a], [D, '2026-01-01 10:00:00', 1, a], [I, '2026-01-01 10:00:00', 2, b]]
  doubt: live-over-deleted
  key: [1]
  expect: [[false, 1, a], [false, 2, b]]

- name: 'live-over-deleted: a delete by deletedAtColumn, with tombstones hidden'
  definition: {mode: events, orderBy: [n], deletedAtColumn: gone, tombstones: hidden, columns: [id, v]}
  columns: {n: int, gone: timestamp, id: int, v: text}
  rows: [[1, null, 1, a], [1, '2026-01-01 10:00:00', 1, null]]
  doubt: live-over-deleted
  key: [1]
  expect: [[false, 1, a]]

- name: 'live-over-deleted: rivet''s insert and delete at one place'
  definition: {engine: postgres}
  rows: [[insert, '{"lsn":"0/1"}', 0, 1, a], [delete, '{"lsn":"0/1"}', 0, 1, a]]
  doubt: live-over-deleted
  key: [1]
  expect: [[false, 1, a]]

- name: 'live-over-deleted: an earlier version of a history'
  definition: {mode: events, orderBy: [at], opColumn: op, liveOps: [I, U], deleteOps: [D], excludeColumns: [at], history: true}
  columns: *timed
  rows: [[I, '2026-01-01 10:00:00', 1, a], [D, '2026-01-01 10:00:00', 1, a], [U, '2026-01-01 10:00:01', 1, b]]
  doubt: live-over-deleted
  key: [1]
  expect: [[true, 1, false, 1, a], [false, 2, false, 1, a], [false, 3, true, 1, b]]

- name: 'live-over-deleted: a tie-breaker or a later change settles it'
  definition: {mode: events, orderBy: [n], tieBreakers: [t], opColumn: op, liveOps: [I], deleteOps: [D], columns: [id, v]}
  columns: {op: text, n: int, t: int, id: int, v: text}
  rows: [[I, 1, 1, 1, a], [D, 1, 2, 1, a], [D, 1, 2, 1, a], [I, 1, 1, 2, b], [D, 1, 1, 2, b], [I, 2, 1, 2, c]]
  expect: [[true, 1, a], [false, 2, c]]
