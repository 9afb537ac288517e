# Text that ranks. Each key is judged by its own rows.
- name: 'text-order: a cursor of numbers, ISO times, or one length and so bytewise'
  definition: {mode: incremental, cursorColumn: c, columns: [id, v]}
  columns: {id: int, v: text, c: text}
  rows:
    - [1, old, '99']
    - [1, new, '100']
    - [2, old, '-10']
    - [2, new, '-9.5']
    - [3, old, '1.25']
    - [3, new, '1.3']
    - [4, old, '2026-01-01T10:00:00+02:00']
    - [4, new, '2026-01-01T09:00:00Z']
    - [5, old, '2026-01-01T10:00:00Z']
    - [5, new, '2026-01-01 10:00:00.5+00']
    - [6, older, '2025-12-31']
    - [6, old, '2026-01-01T09:00']
    - [6, new, '2026-01-01 10:00:00']
    - [7, older, '0999']
    - [7, old, '0B00']
    - [7, new, '0a00']
    - [8, older, null]
    - [8, new, '12/31/2025']
    - [9, old, '99999999999999999999999999999999999999998']
    - [9, new, '99999999999999999999999999999999999999999']
  expect: [[false, 1, new], [false, 2, new], [false, 3, new], [false, 4, new], [false, 5, new], [false, 6, new], [false, 7, new], [false, 8, new], [false, 9, new]]

- name: 'text-order: an epoch and a tie-breaker of numbers, and odd text that decides nothing'
  definition: {engine: postgres, epochColumn: e, tieBreakers: [t], columns: [id, v]}
  columns: {__op: text, __pos: text, __seq: int, id: int, v: text, e: text, t: text}
  rows:
    - [update, '{"lsn":"0/9"}', 0, 1, old, '99', null]
    - [update, '{"lsn":"0/1"}', 0, 1, new, '100', null]
    - [null, null, null, 2, old, '1', '1767225600.9']
    - [null, null, null, 2, new, '1', '1767225601']
    - [update, '{"lsn":"0/1"}', 0, 3, old, '1', first load]
    - [update, '{"lsn":"0/2"}', 0, 3, new, '1', '2']
  expect: [[false, 1, new], [false, 2, new], [false, 3, new]]

- name: 'text-order: a history by numbers'
  definition: {mode: events, orderBy: [c], history: true, columns: [id, v]}
  columns: &ranked {id: int, v: text, c: text}
  rows: [[1, a, '9'], [1, b, '99'], [1, b, '99'], [1, c, '100']]
  expect: [[false, 1, false, 1, a], [false, 2, false, 1, b], [false, 3, true, 1, c]]

- name: 'text-order: a cursor of dates with the year last'
  definition: {mode: incremental, cursorColumn: c, columns: [id, v]}
  columns: *ranked
  rows: [[1, december, 12/31/2025], [1, january, 01/01/2026], [2, greater bytes, '99'], [2, greater number, '100']]
  doubt: text-order
  key: [1]
  expect: [[false, 1, december], [false, 2, greater bytes]]

- name: 'text-order: words of two lengths, where a delete would win'
  definition: {mode: events, orderBy: [c], opColumn: op, liveOps: [I], deleteOps: [D], columns: [id, v]}
  columns: {id: int, v: text, c: text, op: text}
  rows: [[1, a, v9, I], [1, b, v10, D]]
  doubt: text-order
  key: [1]

- name: 'text-order: a history by times with and without an offset'
  definition: {mode: events, orderBy: [c], history: true, columns: [id, v]}
  columns: *ranked
  rows: [[1, a, '2026-01-01T10:00:00'], [1, b, '2026-01-01T11:00:00+05:00']]
  doubt: text-order
  key: [1]
  expect: [[false, 1, false, 1, a], [false, 2, true, 1, b]]
