- name: a truncate of a partition ends only the keys that are in it
  definition: {producer: debezium, engine: postgres, envelope: true, columns: [{name: id, type: int}, {name: v, type: string}]}
  columns: &parts {before: text, after: text, source: text, op: text}
  rows: &partitions
    - [null, '{"id":1,"v":"ended"}', '{"sequence":"[1,1]","db":"shop","table":"p1"}', c]
    - [null, '{"id":2,"v":"other"}', '{"sequence":"[1,2]","db":"shop","table":"p2"}', c]
    - [null, '{"id":3,"v":"leaves"}', '{"sequence":"[1,3]","db":"shop","table":"p1"}', c]
    - [null, '{"id":4,"v":"arrives"}', '{"sequence":"[1,4]","db":"shop","table":"p2"}', c]
    - [null, '{"id":5,"v":"ended"}', '{"sequence":"[1,5]","db":"shop","table":"p3"}', c]
    - ['{"id":3,"v":"leaves"}', null, '{"sequence":"[6,6]","db":"shop","table":"p1"}', d]
    - [null, '{"id":3,"v":"left"}', '{"sequence":"[6,7]","db":"shop","table":"p2"}', c]
    - [null, null, '{"sequence":"[8,8]","db":"shop","table":"p3"}', t]
    - [null, null, '{"sequence":"[9,9]","db":"shop","table":"p1"}', t]
    - ['{"id":4,"v":"arrives"}', null, '{"sequence":"[10,10]","db":"shop","table":"p2"}', d]
    - [null, '{"id":4,"v":"arrived"}', '{"sequence":"[10,11]","db":"shop","table":"p1"}', c]
  expect: [[false, 2, other], [false, 3, left], [false, 4, arrived]]

- name: a truncate of a partition is a version only of the keys that are in it
  definition: {producer: debezium, engine: postgres, envelope: true, columns: [{name: id, type: int}, {name: v, type: string}], history: true}
  columns: *parts
  rows: *partitions
  expect:
    - [false, 1, false, 1, ended]
    - [true, 2, true, 1, null]
    - [false, 1, true, 2, other]
    - [false, 1, false, 3, leaves]
    - [true, 2, false, 3, leaves]
    - [false, 3, true, 3, left]
    - [false, 1, false, 4, arrives]
    - [true, 2, false, 4, arrives]
    - [false, 3, true, 4, arrived]
    - [false, 1, false, 5, ended]
    - [true, 2, true, 5, null]
