graph: railway.cypher
cases:
- name: quantified paths 1
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r:RAIL]->(y)){1,3} (b) RETURN [n IN x | n.name] AS x, [n IN y | n.name] AS y, [e IN r | e.km] AS r, b.name
    columns: [x, y, r, b.name]
    rows: ['[''A'', ''B'', ''C''] | [''B'', ''C'', ''D''] | [1, 2, 3] | ''D''', '[''A'', ''B''] | [''B'', ''C''] | [1, 2] | ''C''', '[''A'', ''C'', ''D''] | [''C'', ''D'', ''A''] | [7, 3, 4] | ''A''', '[''A'', ''C''] | [''C'', ''D''] | [7, 3] | ''D''', '[''A''] | [''B''] | [1] | ''B''', '[''A''] | [''C''] | [7] | ''C''']
- name: quantified paths 2
  steps:
  - run: MATCH (a:Stop) ((x)-[r:RAIL]->(y)){1,3} (b:Stop {name:'D'}) RETURN a.name, [n IN x | n.name] AS x, [e IN r | e.km] AS r
    columns: [a.name, x, r]
    rows:
    - "'A' | ['A', 'B', 'C'] | [1, 2, 3]"
    - "'A' | ['A', 'C'] | [7, 3]"
    - "'B' | ['B', 'C'] | [2, 3]"
    - "'C' | ['C'] | [3]"
    - "'D' | ['D', 'A', 'C'] | [4, 7, 3]"
- name: quantified paths 3
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]->(y))* (b:Hub) RETURN size(x), size(r), b.name
    columns: [size(x), size(r), b.name]
    rows: [0 | 0 | 'A', 2 | 2 | 'D', 2 | 2 | 'D', 2 | 2 | 'D', 3 | 3 | 'A', 3 | 3 | 'A', 3 | 3 | 'A', 3 | 3 | 'D', 4 | 4 | 'A', 5 | 5 | 'D', 5 | 5 | 'D', 5 | 5 | 'D', 5 | 5 | 'D']
- name: quantified paths 4
  steps:
  - run: MATCH p = (a:Stop {name:'A'}) ((x)-[:RAIL]->(y)-[:RAIL|BUS]->(z)){0,2} (b) RETURN [n IN nodes(p) | n.name] AS p, [n IN y | n.name] AS y
    columns: [p, y]
    rows: ['[''A'', ''B'', ''C'', ''D'', ''A''] | [''B'', ''D'']', '[''A'', ''B'', ''C'', ''D'', ''E''] | [''B'', ''D'']', '[''A'', ''B'', ''C''] | [''B'']', '[''A'', ''B'', ''D'', ''A'', ''C''] | [''B'', ''A'']', '[''A'', ''B'', ''D'', ''A'', ''C''] | [''B'', ''A'']', '[''A'', ''B'', ''D''] | [''B'']', '[''A'', ''B'', ''D''] | [''B'']', '[''A'', ''C'', ''D'', ''A'', ''B''] | [''C'', ''A'']', '[''A'',
        ''C'', ''D''] | [''C'']', '[''A''] | []']
- name: quantified paths 5
  steps:
  - run: MATCH p = (a:Stop) ((x)-[:RAIL]->(y)<-[:BUS]-(z)){1,2} (b:Stop {name:'B'}) RETURN p
    columns: [p]
    rows: ['<(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})<-[:BUS {km: 5}]-(:Stop {name: ''B'', tags: [], zone: 1})>', '<(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})<-[:BUS {km: 6}]-(:Stop {name: ''B'', tags: [], zone: 1})>']
- name: quantified paths 6
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]-(y) WHERE r.km > 1 AND y.zone >= x.zone)+ (b) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'C' | 2"
    - "'D' | 2"
- name: quantified paths 7
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]->(y) WHERE y.zone <= b.zone)+ (b) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'B' | 1"
    - "'C' | 6"
    - "'D' | 8"
- name: quantified paths 8
  steps:
  - run: MATCH (a:Stop) ((x)-[r]->(y) WHERE y.zone = a.zone)+ (b) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'A' | 'B'"
    - "'C' | 'D'"
    - "'E' | 'E'"
- name: quantified paths 9
  steps:
  - run: MATCH (a:Stop {name:'A'})-[r:RAIL]->+(m)-[s:BUS]->{1,2}(b) RETURN [e IN r | e.km], m.name, [e IN s | e.km], b.name
    columns: ['[e IN r | e.km]', m.name, '[e IN s | e.km]', b.name]
    rows: ['[1, 2, 3] | ''D'' | [null, 0] | ''E''', '[1, 2, 3] | ''D'' | [null] | ''E''', '[1] | ''B'' | [5, null] | ''E''', '[1] | ''B'' | [5] | ''D''', '[1] | ''B'' | [6, null] | ''E''', '[1] | ''B'' | [6] | ''D''', '[7, 3, 4, 1] | ''B'' | [5, null] | ''E''', '[7, 3, 4, 1] | ''B'' | [5] | ''D''', '[7, 3, 4, 1] | ''B'' | [6, null] | ''E''', '[7, 3, 4, 1] | ''B'' | [6] | ''D''', '[7, 3] | ''D'' | [null,
        0] | ''E''', '[7, 3] | ''D'' | [null] | ''E''']
- name: quantified paths 10
  steps:
  - run: MATCH ((x:Stop)-[:RAIL]->(y)){2} RETURN [n IN x | n.name]
    columns: ['[n IN x | n.name]']
    rows: ['[''A'', ''B'']', '[''A'', ''C'']', '[''B'', ''C'']', '[''C'', ''D'']', '[''D'', ''A'']', '[''D'', ''A'']']
- name: quantified paths 11
  steps:
  - run: MATCH ((x:Stop)-[:RAIL]->(y))+ ((u)-[:BUS]->(v))+ RETURN count(*)
    columns: [count(*)]
    rows: ['42']
- name: quantified paths 12
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[:RAIL]->(y))* ((u)-[:RAIL]->(v))* (b) RETURN size(x), size(u), count(*)
    columns: [size(x), size(u), count(*)]
    rows: [0 | 0 | 1, 0 | 1 | 2, 0 | 2 | 2, 0 | 3 | 2, 0 | 4 | 2, 0 | 5 | 2, 1 | 0 | 2, 1 | 1 | 2, 1 | 2 | 2, 1 | 3 | 2, 1 | 4 | 2, 2 | 0 | 2, 2 | 1 | 2, 2 | 2 | 2, 2 | 3 | 2, 3 | 0 | 2, 3 | 1 | 2, 3 | 2 | 2, 4 | 0 | 2, 4 | 1 | 2, 5 | 0 | 2]
- name: quantified paths 13
  steps:
  - run: MATCH (a:Stop) ((x)-[r]->(x))+ (b) RETURN a.name, size(r)
    columns: [a.name, size(r)]
    rows:
    - "'E' | 1"
- name: quantified paths 14
  steps:
  - run: MATCH (a:Stop) ((x)-[r]-(y)-[s]-(x)){1,2} (b) RETURN a.name, count(*)
    columns: [a.name, count(*)]
    rows:
    - "'B' | 2"
    - "'D' | 2"
- name: quantified paths 15
  steps:
  - run: MATCH (a:Stop)-[r]->+(a) RETURN a.name, count(*)
    columns: [a.name, count(*)]
    rows:
    - "'A' | 4"
    - "'B' | 3"
    - "'C' | 2"
    - "'D' | 4"
    - "'E' | 1"
- name: quantified paths 16
  steps:
  - run: MATCH (a:Stop {name:'A'})-[r WHERE r.km < 4]->{,3}(b) RETURN b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
- name: quantified paths 17
  steps:
  - run: MATCH (a:Stop {name:'A'})-[:!USES&!BUS]-{2}(b) RETURN b.name
    columns: [b.name]
    rows:
    - "'B'"
    - "'C'"
    - "'C'"
    - "'D'"
- name: quantified paths 18
  steps:
  - run: MATCH (a:Rider) OPTIONAL MATCH (a)-[:USES]->() (()-[r:RAIL]->()){2} (b:Hub) RETURN a.name, size(r), b.name
    columns: [a.name, size(r), b.name]
    rows:
    - "'Pia' | 2 | 'D'"
    - "'Quin' | 2 | 'D'"
    - "'Rue' | null | null"
- name: quantified paths 19
  steps:
  - run: MATCH (a:Stop {name:'A'})-[first]->(m) (()-[r]-()){1,2} (b), (b)-[last]->() RETURN count(*)
    columns: [count(*)]
    rows: ['33']
- name: quantified paths 20
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-->(y) WHERE EXISTS { (y)-[:BUS]->() })+ (b) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'B' | 1"
    - "'D' | 2"
    - "'E' | 4"
- name: quantified paths 21
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-->(y) WHERE NOT (y)<-[:USES]-())+ (b) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'B' | 1"
    - "'C' | 2"
- name: quantified paths 22
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]->(y)){1,3} (b) WHERE all(e IN r WHERE e.km > 1) AND none(n IN y WHERE n:Hub) RETURN b.name
    columns: [b.name]
    rows:
    - "'C'"
- name: quantified paths 23
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r:RAIL]->(y)){2} (b) MATCH (c)-[r*]->(d) RETURN c.name, d.name
    columns: [c.name, d.name]
    rows:
    - "'A' | 'C'"
    - "'A' | 'D'"
- name: quantified paths 24
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]->(y)){1,2} (b) UNWIND y AS n RETURN DISTINCT n.name
    columns: [n.name]
    rows:
    - "'B'"
    - "'C'"
    - "'D'"
- name: quantified paths 25
  steps:
  - run: 'MATCH (a:Stop {name:''A''}) (()-[r]->(:Stop {zone: 2})){1,4} (b) RETURN b.name, reduce(t = 0, e IN r | t + e.km)'
    columns: [b.name, 'reduce(t = 0, e IN r | t + e.km)']
    rows:
    - "'C' | 7"
    - "'D' | 10"
- name: quantified paths 26
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[r]->(y)){1,2} (m) ((u)-[s]->(v) WHERE size(x) = 1){1} (b) RETURN count(*)
    columns: [count(*)]
    rows: ['4']
- name: quantified paths 27
  steps:
  - run: MATCH ((a:Stop)-[r]->(b) WHERE a.zone = b.zone) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'A' | 'B'"
    - "'C' | 'D'"
    - "'E' | 'E'"
- name: quantified paths 28
  steps:
  - run: MATCH (a:Stop {name:'E'})--{2,3}(b) RETURN DISTINCT b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
    - "'F'"
    - "'Pia'"
    - "'Quin'"
- name: quantified paths 29
  steps:
  - run: MATCH (a:Stop {name:'F'})--+(b) RETURN DISTINCT b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
    - "'E'"
    - "'Pia'"
    - "'Quin'"
- name: quantified paths 30
  steps:
  - run: MATCH (a:Stop) WHERE EXISTS { (a)--+(a) } RETURN a.name
    columns: [a.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
    - "'E'"
- name: quantified paths 31
  steps:
  - run: MATCH (a:Stop) RETURN a.name, COUNT { (a)-[:RAIL]->{2,}() }
    columns: [a.name, 'COUNT { (a)-[:RAIL]->{2,}() }']
    rows:
    - "'A' | 8"
    - "'B' | 4"
    - "'C' | 4"
    - "'D' | 5"
    - "'E' | 0"
    - "'F' | 0"
    - "'G' | 0"
- name: quantified paths 32
  steps:
  - run: MATCH (a:Stop {name:'A'}) ((x)-[:$any(['RAIL', 'BUS'])]->(y:$('Stop'))){2} (b) RETURN b.name
    columns: [b.name]
    rows:
    - "'C'"
    - "'D'"
    - "'D'"
    - "'D'"
- name: variable length 1
  steps:
  - run: MATCH (a:Stop {name:'A'})-[r:RAIL*2]->(b) WITH r MATCH (x)-[r*]-(y) RETURN x.name, y.name
    columns: [x.name, y.name]
    rows:
    - "'A' | 'C'"
    - "'A' | 'D'"
- name: variable length 2
  steps:
  - run: MATCH (a:Stop {name:'A'})-[r:RAIL*2]->(b) WITH reverse(r) AS r MATCH (x)<-[r*]-(y) RETURN x.name, y.name
    columns: [x.name, y.name]
    rows:
    - "'C' | 'A'"
    - "'D' | 'A'"
- name: variable length 3
  steps:
  - run: 'MATCH (a:Stop)-[r*0..1 {km: a.zone}]->(b) RETURN a.name, b.name'
    columns: [a.name, b.name]
    rows:
    - "'A' | 'A'"
    - "'A' | 'B'"
    - "'B' | 'B'"
    - "'C' | 'C'"
    - "'D' | 'D'"
    - "'E' | 'E'"
    - "'F' | 'F'"
    - "'G' | 'G'"
- name: variable length 4
  steps:
  - run: 'MATCH (a:Stop)-[r*1..2 {km: b.zone}]->(b) RETURN a.name, b.name'
    columns: [a.name, b.name]
    rows:
    - "'A' | 'B'"
    - "'B' | 'C'"
- name: variable length 5
  steps:
  - run: MATCH (a:Stop {name:'A'})-[*3..2]-(b) RETURN b
    columns: [b]
- name: variable length 6
  steps:
  - run: MATCH (a:Stop)-[*..2]-(a) RETURN DISTINCT a.name
    columns: [a.name]
    rows:
    - "'B'"
    - "'D'"
    - "'E'"
- name: variable length 7
  steps:
  - run: MATCH (a:Stop)-[:RAIL*]-(b) WHERE a = b RETURN DISTINCT a.name
    columns: [a.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
- name: variable length 8
  steps:
  - run: MATCH p = (a:Stop WHERE length(p) = 2)-[:RAIL*]->(b:Hub) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'A' | 'D'"
    - "'B' | 'D'"
    - "'C' | 'A'"
- name: path selectors 1
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})-->+(b:Stop) RETURN b.name, length(p), count(*)
    columns: [b.name, length(p), count(*)]
    rows:
    - "'A' | 3 | 3"
    - "'B' | 1 | 1"
    - "'C' | 1 | 1"
    - "'D' | 2 | 3"
    - "'E' | 3 | 3"
    - "'F' | 4 | 3"
- name: path selectors 2
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})--+(b:Stop) RETURN b.name, length(p), count(*)
    columns: [b.name, length(p), count(*)]
    rows:
    - "'A' | 3 | 10"
    - "'B' | 1 | 1"
    - "'C' | 1 | 1"
    - "'D' | 1 | 1"
    - "'E' | 2 | 1"
    - "'F' | 3 | 1"
- name: path selectors 3
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop)--*(b:Hub) RETURN a.name, b.name, length(p), count(*)
    columns: [a.name, b.name, length(p), count(*)]
    rows:
    - "'A' | 'A' | 0 | 1"
    - "'A' | 'D' | 1 | 1"
    - "'B' | 'A' | 1 | 1"
    - "'B' | 'D' | 1 | 2"
    - "'C' | 'A' | 1 | 1"
    - "'C' | 'D' | 1 | 1"
    - "'D' | 'A' | 1 | 1"
    - "'D' | 'D' | 0 | 1"
    - "'E' | 'A' | 2 | 1"
    - "'E' | 'D' | 1 | 1"
    - "'F' | 'A' | 3 | 1"
    - "'F' | 'D' | 2 | 1"
- name: path selectors 4
  steps:
  - run: MATCH p = SHORTEST 3 (a:Stop {name:'A'})-->+(b:Stop) RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'A' | 3"
    - "'A' | 3"
    - "'A' | 3"
    - "'B' | 1"
    - "'B' | 4"
    - "'C' | 1"
    - "'C' | 2"
    - "'C' | 4"
    - "'D' | 2"
    - "'D' | 2"
    - "'D' | 2"
    - "'E' | 3"
    - "'E' | 3"
    - "'E' | 3"
    - "'F' | 4"
    - "'F' | 4"
    - "'F' | 4"
- name: path selectors 5
  steps:
  - run: MATCH p = SHORTEST 2 GROUPS (a:Stop {name:'A'})--+(b:Stop {name:'E'}) RETURN p
    columns: [p]
    rows: ['<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:BUS {km: 5}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:BUS {km: 6}]->(:Hub:Stop {name: ''D'',
        tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 7}]->(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})<-[:RAIL {km: 4}]-(:Hub:Stop
        {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})-[:BUS {km: 0}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})<-[:RAIL {km: 4}]-(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})<-[:USES
        {times: 3}]-(:Rider {age: 31, name: ''Pia''})-[:USES {times: 1}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>']
- name: path selectors 6
  steps:
  - run: MATCH p = ANY (a:Stop {name:'A'})-->+(b) RETURN b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'B'"
    - "'C'"
    - "'D'"
    - "'E'"
    - "'F'"
- name: path selectors 7
  steps:
  - run: MATCH p = ANY 2 (a:Stop {name:'A'})-->+(b) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'A' | 2"
    - "'B' | 2"
    - "'C' | 2"
    - "'D' | 2"
    - "'E' | 2"
    - "'F' | 2"
- name: path selectors 8
  steps:
  - run: MATCH p = ANY SHORTEST (a:Stop)-->{3,}(b:Stop {name:'D'}) RETURN a.name, length(p)
    columns: [a.name, length(p)]
    rows:
    - "'A' | 3"
    - "'B' | 4"
    - "'C' | 4"
    - "'D' | 3"
- name: path selectors 9
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})-->+(m:Closed)-->*(b) RETURN b.name, length(p), count(*)
    columns: [b.name, length(p), count(*)]
    rows:
    - "'E' | 3 | 3"
    - "'F' | 4 | 3"
- name: path selectors 10
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})-[r]->+(b:Stop {name:'D'}) WHERE all(e IN r WHERE e:RAIL) RETURN length(p)
    columns: [length(p)]
    rows: ['2']
- name: path selectors 11
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})-[r]->+(b:Stop {name:'D'}) WHERE size(r) > 2 RETURN length(p)
    columns: [length(p)]
- name: path selectors 12
  steps:
  - run: MATCH p = ALL SHORTEST ((a:Stop {name:'A'})-[r]->+(b:Stop {name:'D'}) WHERE size(r) > 2) RETURN p
    columns: [p]
    rows: ['<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:RAIL {km: 2}]->(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})>']
- name: path selectors 13
  steps:
  - run: MATCH SHORTEST 1 (p = (a:Stop {name:'A'})--+(b:Stop {name:'B'}) WHERE length(p) % 2 = 0) RETURN length(p)
    columns: [length(p)]
    rows: ['2']
- name: path selectors 14
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'}) ((x)-[r]->(y) WHERE r.km < 5)+ (b:Hub) RETURN [n IN x | n.name], b.name
    columns: ['[n IN x | n.name]', b.name]
    rows: ['[''A'', ''B'', ''C'', ''D''] | ''A''', '[''A'', ''B'', ''C''] | ''D''']
- name: path selectors 15
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'}) ((x)-[:RAIL]->(y)-->(z))+ (b) RETURN b.name, length(p), count(*)
    columns: [b.name, length(p), count(*)]
    rows:
    - "'A' | 4 | 1"
    - "'B' | 4 | 1"
    - "'C' | 2 | 1"
    - "'D' | 2 | 3"
    - "'E' | 4 | 1"
- name: path selectors 16
  steps:
  - run: MATCH p = ALL SHORTEST (a:Rider)-[u:USES]->(s)-[:RAIL]->*(b:Stop {name:'C'}) RETURN a.name, s.name, u.times, length(p)
    columns: [a.name, s.name, u.times, length(p)]
    rows:
    - "'Pia' | 'A' | 3 | 2"
    - "'Quin' | 'A' | 2 | 2"
- name: path selectors 17
  steps:
  - run: MATCH p = SHORTEST 1 (a:Stop {name:'B'})-[r:BUS]->(b) RETURN b.name
    columns: [b.name]
    rows:
    - "'D'"
- name: path selectors 18
  steps:
  - run: MATCH p = ANY SHORTEST (a:Hub) RETURN p
    columns: [p]
    rows: ['<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})>', '<(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})>']
- name: path selectors 19
  steps:
  - run: MATCH p = ALL PATHS (a:Stop {name:'A'})-[:RAIL]->+(b:Hub) RETURN length(p)
    columns: [length(p)]
    rows: ['2', '3', '3', '4']
- name: path selectors 20
  steps:
  - run: MATCH (a:Stop), (b:Stop {name:'F'}) OPTIONAL MATCH p = SHORTEST 1 (a)-->+(b) RETURN a.name, length(p)
    columns: [a.name, length(p)]
    rows:
    - "'A' | 4"
    - "'B' | 3"
    - "'C' | 3"
    - "'D' | 2"
    - "'E' | 1"
    - "'F' | null"
    - "'G' | null"
- name: path selectors 21
  steps:
  - run: MATCH (m:Stop {name:'C'}) MATCH p = ALL SHORTEST (a:Stop {name:'A'})--+(m)--+(b:Stop {name:'B'}) RETURN length(p), count(*)
    columns: [length(p), count(*)]
    rows: [2 | 1]
- name: path selectors 22
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop)-[*]-(a) RETURN a.name, length(p), count(*)
    columns: [a.name, length(p), count(*)]
    rows:
    - "'A' | 3 | 10"
    - "'B' | 2 | 2"
    - "'C' | 3 | 8"
    - "'D' | 2 | 2"
    - "'E' | 1 | 1"
- name: path selectors 23
  steps:
  - run: MATCH p = ALL SHORTEST (a:Stop {name:'A'})-->+(b WHERE b.zone > a.zone) RETURN b.name, count(*)
    columns: [b.name, count(*)]
    rows:
    - "'C' | 1"
    - "'D' | 3"
- name: path selectors 24
  steps:
  - run: MATCH p = SHORTEST 20 (a:Stop {name:'A'})-[:RAIL]-+(b:Stop {name:'A'}) RETURN length(p)
    columns: [length(p)]
    rows: ['3', '3', '3', '3', '4', '4']
- name: path selectors 25
  steps:
  - run: MATCH (a:Stop) RETURN a.name, COUNT { ANY SHORTEST (a)-->+(:Hub) }
    columns: [a.name, 'COUNT { ANY SHORTEST (a)-->+(:Hub) }']
    rows:
    - "'A' | 2"
    - "'B' | 2"
    - "'C' | 2"
    - "'D' | 2"
    - "'E' | 0"
    - "'F' | 0"
    - "'G' | 0"
- name: shortestPath 1
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Stop) WHERE a <> b MATCH p = shortestPath((a)-[*]->(b)) RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'B' | 1"
    - "'C' | 1"
    - "'D' | 2"
    - "'E' | 3"
    - "'F' | 4"
- name: shortestPath 2
  steps:
  - {run: 'MATCH (a:Stop {name:''A''}), (b:Stop) MATCH p = shortestPath((a)-[*]->(b)) RETURN b.name, length(p)', error: Neo.DatabaseError.Statement.ExecutionFailed}
- name: shortestPath 3
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Stop) MATCH p = shortestPath((a)-[*0..]->(b)) RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'A' | 0"
    - "'B' | 1"
    - "'C' | 1"
    - "'D' | 2"
    - "'E' | 3"
    - "'F' | 4"
- name: shortestPath 4
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]-(b:Stop)) WHERE a <> b RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'B' | 1"
    - "'C' | 1"
    - "'D' | 1"
    - "'E' | 2"
    - "'F' | 3"
- name: shortestPath 5
  steps:
  - {run: 'MATCH p = shortestPath((a:Stop {name:''A''})-[*]-(b:Stop)) RETURN b.name, length(p)', error: Neo.DatabaseError.Statement.ExecutionFailed}
- name: shortestPath 6
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]-(b:Closed)) RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'E' | 2"
- name: shortestPath 7
  steps:
  - run: MATCH p = allShortestPaths((a:Stop {name:'A'})-[*..3]->(b:Stop {name:'E'})) RETURN p
    columns: [p]
    rows: ['<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:BUS {km: 5}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:BUS {km: 6}]->(:Hub:Stop {name: ''D'',
        tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>', '<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 7}]->(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>']
- name: shortestPath 8
  steps:
  - run: MATCH p = allShortestPaths((a:Stop {name:'A'})-[r*]->(b:Stop {name:'E'})) WHERE all(e IN r WHERE e.km IS NULL OR e.km < 4) RETURN p
    columns: [p]
    rows: ['<(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})-[:RAIL {km: 1}]->(:Stop {name: ''B'', tags: [], zone: 1})-[:RAIL {km: 2}]->(:Stop {name: ''C'', zone: 2})-[:RAIL {km: 3}]->(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})-[:BUS {}]->(:Closed:Stop {name: ''E'', zone: ''3''})>']
- name: shortestPath 9
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]->(b:Stop {name:'D'})) WHERE length(p) > 2 RETURN length(p)
    columns: [length(p)]
    rows: ['3']
- name: shortestPath 10
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]-(b:Stop {name:'D'})) WHERE any(n IN nodes(p) WHERE n.name = 'C') RETURN length(p)
    columns: [length(p)]
    rows: ['2']
- name: shortestPath 11
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]->(b:Stop {name:'D'})) WITH p WHERE length(p) > 2 RETURN length(p)
    columns: [length(p)]
- name: shortestPath 12
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[r]->(b:Stop {name:'B'})) RETURN r
    columns: [r]
    rows: ['[[:RAIL {km: 1}]]']
- name: shortestPath 13
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Closed) RETURN b.name, length(shortestPath((a)-[*]-(b))), size(allShortestPaths((a)-[*]->(b)))
    columns: [b.name, 'length(shortestPath((a)-[*]-(b)))', 'size(allShortestPaths((a)-[*]->(b)))']
    rows:
    - "'E' | 2 | 3"
    - "'G' | null | 0"
- name: shortestPath 14
  steps:
  - run: MATCH (a:Stop {name:'A'}) OPTIONAL MATCH (b:Nope) RETURN shortestPath((a)-[*]-(b)), allShortestPaths((a)-[*]-(b))
    columns: ['shortestPath((a)-[*]-(b))', 'allShortestPaths((a)-[*]-(b))']
    rows: [null | null]
- name: shortestPath 15
  steps:
  - {run: 'MATCH (a:Stop {name:''A''}) RETURN shortestPath((a)-[*]-(a))', error: Neo.DatabaseError.Statement.ExecutionFailed}
- name: shortestPath 16
  steps:
  - run: MATCH (a:Stop {name:'A'})-[r]->(m), p = shortestPath((a)-[*]->(m)) RETURN m.name, length(p)
    columns: [m.name, length(p)]
    rows:
    - "'B' | 1"
    - "'C' | 1"
- name: shortestPath 17
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Closed) OPTIONAL MATCH p = shortestPath((a)-[:RAIL|BUS*]->(b)) RETURN b.name, length(p)
    columns: [b.name, length(p)]
    rows:
    - "'E' | 3"
    - "'G' | null"
- name: shortestPath 18
  steps:
  - run: MATCH p = shortestPath((a:Stop {name:'A'})-[*]->(b:Stop {name:'D'})), q = shortestPath((b)-[*]->(c:Stop {name:'F'})) WHERE length(p) + length(q) > 4 RETURN length(p) + length(q)
    columns: [length(p) + length(q)]
    rows: ['5']
- name: patterns as expressions 1
  steps:
  - run: OPTIONAL MATCH (n:Nope) RETURN [(n)-->(m) | m] AS a, EXISTS { (n)-->() } AS b, COUNT { (n)-->() } AS c, COLLECT { MATCH (n)-->(m) RETURN m } AS d, exists((n)-->()) AS e, NOT (n)-->() AS f
    columns: [a, b, c, d, e, f]
    rows: ['[] | false | 0 | [] | false | true']
- name: patterns as expressions 2
  steps:
  - run: OPTIONAL MATCH (n:Nope) WITH n WHERE NOT (n)-->() RETURN 1
    columns: ['1']
    rows: ['1']
- name: patterns as expressions 3
  steps:
  - run: 'OPTIONAL MATCH (n:Nope) RETURN size([(n)-->(m) | m]), n {.name, k: [(n)-->(m) | m]}'
    columns: ['size([(n)-->(m) | m])', n]
    rows: [0 | null]
- name: patterns as expressions 4
  steps:
  - run: MATCH (n:Stop) RETURN n.name, COUNT { (n)--() }, COUNT { (n)-[:BUS]->() }, COUNT { (n)<-[:BUS|RAIL]-() }, COUNT { (n)--(n) }
    columns: [n.name, 'COUNT { (n)--() }', 'COUNT { (n)-[:BUS]->() }', 'COUNT { (n)<-[:BUS|RAIL]-() }', 'COUNT { (n)--(n) }']
    rows:
    - "'A' | 5 | 0 | 1 | 0"
    - "'B' | 4 | 2 | 1 | 0"
    - "'C' | 3 | 0 | 2 | 0"
    - "'D' | 6 | 1 | 3 | 0"
    - "'E' | 3 | 1 | 2 | 1"
    - "'F' | 1 | 0 | 1 | 0"
    - "'G' | 0 | 0 | 0 | 0"
- name: patterns as expressions 5
  steps:
  - run: MATCH (n:Stop) RETURN n.name, [x IN [(n)-->(m) | m] | COUNT { (x)-->() }] AS c
    lists: unordered
    columns: [n.name, c]
    rows:
    - "'A' | [1, 3]"
    - "'B' | [1, 2, 2]"
    - "'C' | [2]"
    - "'D' | [2, 2]"
    - "'E' | [0, 2]"
    - "'F' | []"
    - "'G' | []"
- name: patterns as expressions 6
  steps:
  - run: MATCH (n:Stop) RETURN n.name, CASE WHEN (n)-[:BUS]->() THEN COUNT { (n)--() } ELSE -1 END
    columns: [n.name, 'CASE WHEN (n)-[:BUS]->() THEN COUNT { (n)--() } ELSE -1 END']
    rows:
    - "'A' | -1"
    - "'B' | 4"
    - "'C' | -1"
    - "'D' | 6"
    - "'E' | 3"
    - "'F' | -1"
    - "'G' | -1"
- name: patterns as expressions 7
  steps:
  - run: MATCH (n:Stop)-[r]->(m) WHERE (m)<-[r]-() AND NOT (n)<-[r]-() RETURN count(*)
    columns: [count(*)]
    rows: ['9']
- name: patterns as expressions 8
  steps:
  - run: MATCH (n:Stop) WHERE (n)-[:BUS]->() OR (n)<-[:USES]-() XOR n.zone = 1 RETURN n.name
    columns: [n.name]
    rows:
    - "'B'"
    - "'D'"
    - "'E'"
- name: patterns as expressions 9
  steps:
  - run: MATCH (n:Stop) RETURN n.name ORDER BY COUNT { (n)--() } DESC, n.name
    ordered: true
    columns: [n.name]
    rows:
    - "'D'"
    - "'A'"
    - "'B'"
    - "'C'"
    - "'E'"
    - "'F'"
    - "'G'"
- name: patterns as expressions 10
  steps:
  - run: MATCH (n:Stop) RETURN COUNT { (n)-->() } AS d, count(*) ORDER BY COUNT { (n)-->() }
    ordered: true
    columns: [d, count(*)]
    rows: [0 | 2, 1 | 1, 2 | 3, 3 | 1]
- name: patterns as expressions 11
  steps:
  - run: MATCH (n:Stop) RETURN sum(COUNT { (n)-->() }), collect(DISTINCT EXISTS { (n)-->() })
    lists: unordered
    columns: ['sum(COUNT { (n)-->() })', 'collect(DISTINCT EXISTS { (n)-->() })']
    rows: ['10 | [false, true]']
- name: patterns as expressions 12
  steps:
  - run: MATCH (n:Stop)-->(m) RETURN n.name, n, count(m) + COUNT { (n)<--() }
    columns: [n.name, n, 'count(m) + COUNT { (n)<--() }']
    rows:
    - "'A' | (:Hub:Stop {name: 'A', tags: ['x', 'y'], zone: 1}) | 5"
    - "'B' | (:Stop {name: 'B', tags: [], zone: 1}) | 4"
    - "'C' | (:Stop {name: 'C', zone: 2}) | 3"
    - "'D' | (:Hub:Stop {name: 'D', tags: ['y'], zone: 2}) | 6"
    - "'E' | (:Closed:Stop {name: 'E', zone: '3'}) | 4"
- name: patterns as expressions 13
  steps:
  - run: MATCH (n:Stop) RETURN DISTINCT n AS k ORDER BY COUNT { (n)--() } DESC, k.name LIMIT 2
    ordered: true
    columns: [k]
    rows: ['(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})', '(:Stop {name: ''B'', tags: [], zone: 1})']
- name: patterns as expressions 14
  steps:
  - run: MATCH (n:Stop) WITH n AS k ORDER BY COUNT { (n)--() } DESC, k.name LIMIT 2 RETURN k.name
    ordered: true
    columns: [k.name]
    rows:
    - "'D'"
    - "'A'"
- name: patterns as expressions 15
  steps:
  - run: MATCH (n:Stop)-->(m) WITH m AS n, n AS m WHERE (n)-[:BUS]->() RETURN n.name, m.name
    columns: [n.name, m.name]
    rows:
    - "'B' | 'A'"
    - "'D' | 'B'"
    - "'D' | 'B'"
    - "'D' | 'C'"
    - "'E' | 'D'"
    - "'E' | 'E'"
- name: subquery expressions 1
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { MATCH (n)-[u]->(s) RETURN s.name ORDER BY u.times SKIP 1 }
    columns: [n.name, 'COLLECT { MATCH (n)-[u]->(s) RETURN s.name ORDER BY u.times SKIP 1 }']
    rows:
    - "'Pia' | ['A']"
    - "'Quin' | []"
    - "'Rue' | []"
- name: subquery expressions 2
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { MATCH (n)-->(s) RETURN s.zone AS z UNION RETURN 1 AS z }
    lists: unordered
    columns: [n.name, 'COLLECT { MATCH (n)-->(s) RETURN s.zone AS z UNION RETURN 1 AS z }']
    rows:
    - "'Pia' | [1, 2]"
    - "'Quin' | [1]"
    - "'Rue' | [1]"
- name: subquery expressions 3
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { OPTIONAL MATCH (n)-->(s) RETURN s.tags }
    lists: unordered
    columns: [n.name, 'COLLECT { OPTIONAL MATCH (n)-->(s) RETURN s.tags }']
    rows:
    - "'Pia' | [['x', 'y'], ['y']]"
    - "'Quin' | [['x', 'y']]"
    - "'Rue' | [null]"
- name: subquery expressions 4
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { MATCH (n)-->(s) RETURN count(s) }, COUNT { MATCH (n)-->(s) RETURN count(s) }, EXISTS { MATCH (n)-->(s) RETURN count(s) }
    columns: [n.name, 'COLLECT { MATCH (n)-->(s) RETURN count(s) }', 'COUNT { MATCH (n)-->(s) RETURN count(s) }', 'EXISTS { MATCH (n)-->(s) RETURN count(s) }']
    rows:
    - "'Pia' | [2] | 1 | true"
    - "'Quin' | [1] | 1 | true"
    - "'Rue' | [0] | 1 | true"
- name: subquery expressions 5
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { MATCH (n)-->(s) WITH n, count(s) AS c RETURN c }, COLLECT { MATCH (n)-->(s) WITH count(s) AS c RETURN [c, n.name] }
    columns: [n.name, 'COLLECT { MATCH (n)-->(s) WITH n, count(s) AS c RETURN c }', 'COLLECT { MATCH (n)-->(s) WITH count(s) AS c RETURN [c, n.name] }']
    rows:
    - "'Pia' | [2] | [[2, 'Pia']]"
    - "'Quin' | [1] | [[1, 'Quin']]"
    - "'Rue' | [] | []"
- name: subquery expressions 6
  steps:
  - run: MATCH (n:Rider) RETURN n.name, COLLECT { MATCH (n)-->(s) WITH *, count(*) AS c RETURN c }
    columns: [n.name, 'COLLECT { MATCH (n)-->(s) WITH *, count(*) AS c RETURN c }']
    rows:
    - "'Pia' | [1, 1]"
    - "'Quin' | [1]"
    - "'Rue' | []"
- name: subquery expressions 7
  steps:
  - run: 'MATCH (n:Rider) RETURN n.name, COUNT { MATCH (n)-->(s) UNION ALL MATCH (n)-->(:Hub) }, EXISTS { MATCH (n)-->(:Closed) UNION MATCH (n {age: 17}) }'
    columns: [n.name, 'COUNT { MATCH (n)-->(s) UNION ALL MATCH (n)-->(:Hub) }', 'EXISTS { MATCH (n)-->(:Closed) UNION MATCH (n {age: 17}) }']
    rows:
    - "'Pia' | 4 | false"
    - "'Quin' | 2 | true"
    - "'Rue' | 0 | false"
- name: subquery expressions 8
  steps:
  - run: MATCH (n:Stop) RETURN n.name, COUNT { MATCH (n)-->(s) RETURN DISTINCT s }, COUNT { MATCH (n)--(s) RETURN s LIMIT 2 }, EXISTS { MATCH (n)-->(s) RETURN s SKIP 1 }
    columns: [n.name, 'COUNT { MATCH (n)-->(s) RETURN DISTINCT s }', 'COUNT { MATCH (n)--(s) RETURN s LIMIT 2 }', 'EXISTS { MATCH (n)-->(s) RETURN s SKIP 1 }']
    rows:
    - "'A' | 2 | 2 | true"
    - "'B' | 2 | 2 | true"
    - "'C' | 1 | 2 | false"
    - "'D' | 2 | 2 | true"
    - "'E' | 2 | 2 | true"
    - "'F' | 0 | 1 | false"
    - "'G' | 0 | 0 | false"
- name: subquery expressions 9
  steps:
  - run: MATCH (n:Stop) WHERE EXISTS { MATCH (n)-->(m) WHERE EXISTS { MATCH (m)-->(k) WHERE k.zone = n.zone } } RETURN n.name
    columns: [n.name]
    rows:
    - "'B'"
    - "'D'"
    - "'E'"
- name: subquery expressions 10
  steps:
  - run: MATCH (n:Stop) RETURN n.name, COUNT { UNWIND n.tags AS t }, EXISTS { WITH n.zone AS z WHERE z = 2 }, COUNT { OPTIONAL MATCH (n)-[:BUS]->() }
    columns: [n.name, 'COUNT { UNWIND n.tags AS t }', 'EXISTS { WITH n.zone AS z WHERE z = 2 }', 'COUNT { OPTIONAL MATCH (n)-[:BUS]->() }']
    rows:
    - "'A' | 2 | false | 1"
    - "'B' | 0 | false | 2"
    - "'C' | 0 | true | 1"
    - "'D' | 1 | true | 1"
    - "'E' | 0 | false | 1"
    - "'F' | 0 | false | 1"
    - "'G' | 0 | false | 1"
- name: subquery expressions 11
  steps:
  - run: MATCH (n:Stop) RETURN n.name, COUNT { MATCH (n)-->(m) CALL (m) { MATCH (m)-->(k) RETURN k LIMIT 1 } }
    columns: [n.name, 'COUNT { MATCH (n)-->(m) CALL (m) { MATCH (m)-->(k) RETURN k LIMIT 1 } }']
    rows:
    - "'A' | 2"
    - "'B' | 3"
    - "'C' | 1"
    - "'D' | 2"
    - "'E' | 1"
    - "'F' | 0"
    - "'G' | 0"
- name: subquery expressions 12
  steps:
  - run: MATCH (n:Stop) RETURN n.name, COUNT { (n)-->(a), (n)-->(b) WHERE a.name < b.name }
    columns: [n.name, 'COUNT { (n)-->(a), (n)-->(b) WHERE a.name < b.name }']
    rows:
    - "'A' | 1"
    - "'B' | 2"
    - "'C' | 0"
    - "'D' | 1"
    - "'E' | 1"
    - "'F' | 0"
    - "'G' | 0"
- name: subquery expressions 13
  steps:
  - run: MATCH (n:Stop) RETURN n.name, EXISTS { MATCH (n)-->(m) RETURN * }, COUNT { MATCH (n)-->() RETURN * UNION MATCH (n)<--() RETURN * }
    columns: [n.name, 'EXISTS { MATCH (n)-->(m) RETURN * }', 'COUNT { MATCH (n)-->() RETURN * UNION MATCH (n)<--() RETURN * }']
    rows:
    - "'A' | true | 1"
    - "'B' | true | 1"
    - "'C' | true | 1"
    - "'D' | true | 1"
    - "'E' | true | 1"
    - "'F' | false | 1"
    - "'G' | false | 0"
- name: subquery expressions 14
  steps:
  - run: 'RETURN reduce(t = 0, z IN [1, 2] | t + COUNT { (:Stop {zone: z}) WHERE t < 3 })'
    columns: ['reduce(t = 0, z IN [1, 2] | t + COUNT { (:Stop {zone: z}) WHERE t < 3 })']
    rows: ['4']
- name: subquery expressions 15
  steps:
  - run: UNWIND COLLECT { MATCH (n:Hub) RETURN n } AS h RETURN h.name
    columns: [h.name]
    rows:
    - "'A'"
    - "'D'"
- name: subquery expressions 16
  steps:
  - run: MATCH (n:Stop) SET n.d = COUNT { (n)--(m) WHERE m.d IS NULL } RETURN count(*)
    columns: [count(*)]
    rows: ['7']
    counters: {properties_set: 7}
- name: subquery expressions 17
  steps:
  - run: 'MATCH (n:Rider) CREATE (c:Card {n: COUNT { (:Card) }}) RETURN c.n'
    columns: [c.n]
    rows: ['0', '0', '0']
    counters: {nodes_created: 3, properties_set: 3, labels_added: 3}
- name: subquery expressions 18
  steps:
  - run: 'MATCH (n:Stop {zone: COUNT { (:Hub) }}) RETURN n.name'
    columns: [n.name]
    rows:
    - "'C'"
    - "'D'"
- name: subquery expressions 19
  steps:
  - {run: 'MATCH (n:Rider) RETURN COLLECT { MATCH (n)-->(m) RETURN n {.name} }', error: Neo.ClientError.Statement.SyntaxError}
- name: call subqueries 1
  steps:
  - run: MATCH (n:Rider) CALL (n) { MATCH (n)-->(s) RETURN count(*) AS c } RETURN n.name, c
    columns: [n.name, c]
    rows:
    - "'Pia' | 2"
    - "'Quin' | 1"
    - "'Rue' | 0"
- name: call subqueries 2
  steps:
  - run: MATCH (n:Rider) CALL (n) { MATCH (n)-->(s) RETURN n.name AS k, count(*) AS c } RETURN k, c
    columns: [k, c]
    rows:
    - "'Pia' | 2"
    - "'Quin' | 1"
- name: call subqueries 3
  steps:
  - run: MATCH (n:Rider) CALL (n) { MATCH (n)-->(s) WITH count(*) AS c RETURN n.name + c AS k } RETURN k
    columns: [k]
    rows:
    - "'Pia2'"
    - "'Quin1'"
    - "'Rue0'"
- name: call subqueries 4
  steps:
  - {run: 'MATCH (n:Rider) CALL (n) { MATCH (n)-->(s) RETURN n.age + count(*) AS k } RETURN k', error: Neo.ClientError.Statement.SyntaxError}
- name: call subqueries 5
  steps:
  - {run: 'MATCH (n:Rider) CALL (n) { MATCH (n)-->(s) RETURN n {.name, stops: collect(s.name)} AS k } RETURN k', lists: unordered, error: Neo.ClientError.Statement.SyntaxError}
- name: call subqueries 6
  steps:
  - run: MATCH (n:Rider) CALL (n) { MATCH (n)-->() WITH *, count(*) AS c RETURN c } RETURN n.name, c
    columns: [n.name, c]
    rows:
    - "'Pia' | 2"
    - "'Quin' | 1"
- name: call subqueries 7
  steps:
  - run: MATCH (n:Rider) CALL { WITH n MATCH (n)-->(s) WITH n, count(*) AS c RETURN c } RETURN n.name, c
    columns: [n.name, c]
    rows:
    - "'Pia' | 2"
    - "'Quin' | 1"
- name: call subqueries 8
  steps:
  - run: MATCH (n:Rider) CALL { WITH n WITH 1 AS x MATCH (n:Hub) RETURN n.name AS h } RETURN n.name, h
    columns: [n.name, h]
    rows:
    - "'Pia' | 'A'"
    - "'Pia' | 'D'"
    - "'Quin' | 'A'"
    - "'Quin' | 'D'"
    - "'Rue' | 'A'"
    - "'Rue' | 'D'"
- name: call subqueries 9
  steps:
  - run: MATCH (n:Rider) CALL { WITH 1 AS x MATCH (n:Hub) RETURN n.name AS h } RETURN n.name, h
    columns: [n.name, h]
    rows:
    - "'Pia' | 'A'"
    - "'Pia' | 'D'"
    - "'Quin' | 'A'"
    - "'Quin' | 'D'"
    - "'Rue' | 'A'"
    - "'Rue' | 'D'"
- name: call subqueries 10
  steps:
  - run: MATCH (n:Rider) OPTIONAL CALL (n) { MATCH (n)-->(s) RETURN s.name AS s, n AS m, 1 AS one ORDER BY s LIMIT 1 } RETURN n.name, s, m.name, one
    columns: [n.name, s, m.name, one]
    rows:
    - "'Pia' | 'A' | 'Pia' | 1"
    - "'Quin' | 'A' | 'Quin' | 1"
    - "'Rue' | null | null | null"
- name: call subqueries 11
  steps:
  - run: MATCH (n:Rider) CALL (*) { MATCH (n)-->(s) RETURN s UNION MATCH (s:Closed) RETURN s } RETURN n.name, s.name
    columns: [n.name, s.name]
    rows:
    - "'Pia' | 'A'"
    - "'Pia' | 'D'"
    - "'Pia' | 'E'"
    - "'Pia' | 'G'"
    - "'Quin' | 'A'"
    - "'Quin' | 'E'"
    - "'Quin' | 'G'"
    - "'Rue' | 'E'"
    - "'Rue' | 'G'"
- name: call subqueries 12
  steps:
  - run: MATCH (n:Rider) CALL (n) { RETURN 1 AS a, 2 AS b UNION ALL RETURN 3 AS b, n.age AS a } RETURN a, b
    columns: [a, b]
    rows: [1 | 2, 1 | 2, 1 | 2, 17 | 3, 31 | 3, null | 3]
- name: call subqueries 13
  steps:
  - run: UNWIND [1, 1, 2] AS i CALL (i) { UNWIND [i, i] AS j RETURN DISTINCT j } RETURN i, j
    columns: [i, j]
    rows: [1 | 1, 1 | 1, 2 | 2]
- name: call subqueries 14
  steps:
  - run: UNWIND [1, 2] AS i CALL () { MATCH (h:Hub) RETURN h.name AS h ORDER BY h DESC } RETURN i, h
    ordered: true
    columns: [i, h]
    rows: [1 | 'D', 1 | 'A', 2 | 'D', 2 | 'A']
- name: call subqueries 15
  steps:
  - run: UNWIND [1, 2, 3] AS i CALL () { CREATE (:Card) WITH 1 AS x MATCH (c:Card) RETURN count(c) AS c } RETURN i, c
    columns: [i, c]
    rows: [1 | 1, 2 | 2, 3 | 3]
    counters: {nodes_created: 3, labels_added: 3}
- name: call subqueries 16
  steps:
  - run: UNWIND [1, 2, 3] AS i CALL (i) { MATCH (n:Stop {name:'A'}) SET n.zone = n.zone * 2 RETURN n.zone AS z, n } RETURN z, n.zone
    columns: [z, n.zone]
    rows: [2 | 8, 4 | 8, 8 | 8]
    counters: {properties_set: 3}
- name: call subqueries 17
  steps:
  - run: UNWIND [1, 2] AS i CALL (i) { MATCH (n:Nope) SET n.x = 1 } RETURN i
    columns: [i]
    rows: ['1', '2']
- name: call subqueries 18
  steps:
  - run: 'UNWIND [1, 2] AS i CALL (i) { CREATE (:Card {i: i}) UNION CREATE (:Card {i: -i}) } RETURN i'
    columns: [i]
    rows: ['1', '2']
    counters: {nodes_created: 4, properties_set: 4, labels_added: 4}
- name: call subqueries 19
  steps:
  - run: UNWIND [1, 2] AS i CALL (i) { UNWIND [1, 2, 3] AS j CREATE (c:Card) RETURN j LIMIT 1 } RETURN i, j
    columns: [i, j]
    rows: [1 | 1, 2 | 1]
    counters: {nodes_created: 6, labels_added: 6}
- name: call subqueries 20
  steps:
  - run: UNWIND [1, 2] AS i CALL (i) { MATCH (n:Stop) FINISH } RETURN i
    columns: [i]
    rows: ['1', '2']
- name: call subqueries 21
  steps:
  - run: UNWIND [1, 2] AS i CALL (i) { CALL (i) { RETURN i * 2 AS j } CALL (i, j) { RETURN i + j AS k } RETURN k } RETURN k
    columns: [k]
    rows: ['3', '6']
- name: call subqueries 22
  steps:
  - run: 'UNWIND [1, 2, 3] AS i CALL (i) { WITH i WHERE i > 1 MERGE (c:Card {k: i % 2}) RETURN c.k AS k } RETURN i, k'
    columns: [i, k]
    rows: [2 | 0, 3 | 1]
    counters: {nodes_created: 2, properties_set: 2, labels_added: 2}
- name: call subqueries 23
  steps:
  - run: MATCH (n:Stop) CALL (n) { DETACH DELETE n } RETURN count(*)
    columns: [count(*)]
    rows: ['7']
    counters: {nodes_deleted: 7, relationships_deleted: 13}
- name: call subqueries 24
  steps:
  - run: MATCH (n:Stop) CALL (n) { CREATE (:Stop) } WITH count(*) AS c MATCH (m:Stop) RETURN c, count(m)
    columns: [c, count(m)]
    rows: [7 | 14]
    counters: {nodes_created: 7, labels_added: 7}
- name: call subqueries 25
  steps:
  - run: UNWIND [1, 2] AS i CALL () { RETURN randomUUID() AS u } RETURN count(DISTINCT u)
    columns: [count(DISTINCT u)]
    rows: ['2']
- name: call subqueries 26
  steps:
  - run: CALL () { CREATE (:Card) } CALL () { MATCH (c:Card) RETURN count(c) AS c } RETURN c
    columns: [c]
    rows: ['1']
    counters: {nodes_created: 1, labels_added: 1}
- name: call subqueries 27
  steps:
  - run: CREATE (:Card) RETURN 1 AS c UNION ALL MATCH (c:Card) RETURN count(c) + 1 AS c
    columns: [c]
    rows: ['1', '2']
    counters: {nodes_created: 1, labels_added: 1}
- name: call subqueries 28
  steps:
  - run: MATCH (n:Rider) OPTIONAL CALL apoc.coll.split([], 1) YIELD value RETURN n.name, value
    columns: [n.name, value]
    rows:
    - "'Pia' | null"
    - "'Quin' | null"
    - "'Rue' | null"
- name: call subqueries 29
  steps:
  - run: MATCH (n:Rider) OPTIONAL CALL db.labels() YIELD label WHERE label = n.name RETURN n.name, label
    columns: [n.name, label]
    rows:
    - "'Pia' | null"
    - "'Quin' | null"
    - "'Rue' | null"
- name: labels and dynamic names 1
  steps:
  - run: MATCH (n:Stop&!(Hub|Closed)) RETURN n.name
    columns: [n.name]
    rows:
    - "'B'"
    - "'C'"
    - "'F'"
- name: labels and dynamic names 2
  steps:
  - run: MATCH (:Rider)-[r:%]->(n:%&!Closed) RETURN n.name, r:USES, r:!USES, r:USES&BUS, r:%, n IS Hub|Rider
    columns: [n.name, 'r:USES', 'r:!USES', 'r:USES&BUS', 'r:%', n IS Hub|Rider]
    rows:
    - "'A' | true | false | false | true | true"
    - "'A' | true | false | false | true | true"
    - "'D' | true | false | false | true | true"
- name: labels and dynamic names 3
  steps:
  - run: MATCH (n:Stop)-[r:!RAIL]->(m IS Closed) RETURN n.name, type(r)
    columns: [n.name, type(r)]
    rows:
    - "'D' | 'BUS'"
    - "'E' | 'BUS'"
- name: labels and dynamic names 4
  steps:
  - run: MATCH (n:Stop)-[r:RAIL&BUS]->() RETURN count(*)
    columns: [count(*)]
    rows: ['0']
- name: labels and dynamic names 5
  steps:
  - run: CREATE (n) RETURN n:%, n:!%, n:!A, null:A
    columns: ['n:%', 'n:!%', 'n:!A', 'null:A']
    rows: [false | true | true | null]
    counters: {nodes_created: 1}
- name: labels and dynamic names 6
  steps:
  - run: WITH ['Hub', 'Stop'] AS l MATCH (n:$(l)) RETURN n.name
    columns: [n.name]
    rows:
    - "'A'"
    - "'D'"
- name: labels and dynamic names 7
  steps:
  - run: WITH ['Hub', 'Closed'] AS l MATCH (n:$any(l)) RETURN n.name
    columns: [n.name]
    rows:
    - "'A'"
    - "'D'"
    - "'E'"
    - "'G'"
- name: labels and dynamic names 8
  steps:
  - run: WITH [] AS l MATCH (n:Hub&$all(l)) RETURN n.name
    columns: [n.name]
    rows:
    - "'A'"
    - "'D'"
- name: labels and dynamic names 9
  steps:
  - run: WITH [] AS l MATCH (n:Hub&$any(l)) RETURN n.name
    columns: [n.name]
- name: labels and dynamic names 10
  steps:
  - run: WITH [] AS l MATCH (:Hub)-[r:$(l)]->() RETURN count(*)
    columns: [count(*)]
    rows: ['4']
- name: labels and dynamic names 11
  steps:
  - run: WITH [] AS l MATCH (:Hub)-[r:$any(l)]->() RETURN count(*)
    columns: [count(*)]
    rows: ['0']
- name: labels and dynamic names 12
  steps:
  - run: WITH ['BUS', 'RAIL'] AS l MATCH (:Hub)-[r:$(l)]->() RETURN count(*)
    columns: [count(*)]
    rows: ['0']
- name: labels and dynamic names 13
  steps:
  - run: UNWIND ['BUS', 'RAIL'] AS t MATCH (:Hub)-[r:$(t)]->(m:!$('Hub')) RETURN t, m.name
    columns: [t, m.name]
    rows:
    - "'BUS' | 'E'"
    - "'RAIL' | 'B'"
    - "'RAIL' | 'C'"
- name: labels and dynamic names 14
  steps:
  - {run: 'UNWIND [null] AS l MATCH (n:Hub:$(l)) RETURN n', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 15
  steps:
  - {run: 'UNWIND [''Hub'', 1] AS l MATCH (n:Hub:$(l)) RETURN n.name', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 16
  steps:
  - {run: 'UNWIND [''''] AS l MATCH (n:Hub:$(l)) RETURN n.name', error: Neo.ClientError.Schema.TokenNameError}
- name: labels and dynamic names 17
  steps:
  - run: UNWIND [['X', 'Y'], 'Z', []] AS l CREATE (n:Card:$(l)) RETURN n
    columns: [n]
    rows: ['(:Card {})', '(:Card:X:Y {})', '(:Card:Z {})']
    counters: {nodes_created: 3, labels_added: 6}
- name: labels and dynamic names 18
  steps:
  - run: UNWIND ['X', ['Y']] AS t CREATE (:Card)-[r:$(t)]->(:Card) RETURN type(r)
    columns: [type(r)]
    rows:
    - "'X'"
    - "'Y'"
    counters: {nodes_created: 4, relationships_created: 2, labels_added: 4}
- name: labels and dynamic names 19
  steps:
  - {run: 'UNWIND [[''X'', ''Y'']] AS t CREATE (:Card)-[r:$(t)]->(:Card) RETURN type(r)', error: Neo.DatabaseError.Statement.ExecutionFailed}
- name: labels and dynamic names 20
  steps:
  - {run: 'UNWIND [[]] AS t CREATE (:Card)-[r:$(t)]->(:Card) RETURN type(r)', error: Neo.DatabaseError.Statement.ExecutionFailed}
- name: labels and dynamic names 21
  steps:
  - {run: 'UNWIND [null] AS l CREATE (n:$(l))', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 22
  steps:
  - {run: 'UNWIND [''''] AS l CREATE (n:$(l))', error: Neo.ClientError.Schema.TokenNameError}
- name: labels and dynamic names 23
  steps:
  - run: 'UNWIND [''X'', ''X'', ''Y''] AS l MERGE (n:Card:$(l) {k: 1}) RETURN n'
    columns: [n]
    rows: ['(:Card:X {k: 1})', '(:Card:X {k: 1})', '(:Card:Y {k: 1})']
    counters: {nodes_created: 2, properties_set: 2, labels_added: 4}
- name: labels and dynamic names 24
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Stop {name:'B'}) UNWIND ['RAIL', 'BUS', 'BUS'] AS t MERGE (a)-[r:$(t)]->(b) RETURN r
    columns: [r]
    rows: ['[:BUS {}]', '[:BUS {}]', '[:RAIL {km: 1}]']
    counters: {relationships_created: 1}
- name: labels and dynamic names 25
  steps:
  - run: MATCH (n:Rider) SET n:$(n.name), n[n.name] = 1 REMOVE n:$(['Rider']), n['a' + 'ge'] RETURN n
    columns: [n]
    rows: ['(:Pia {Pia: 1, name: ''Pia''})', '(:Quin {Quin: 1, name: ''Quin''})', '(:Rue {Rue: 1, name: ''Rue''})']
    counters: {properties_set: 5, labels_added: 3, labels_removed: 3}
- name: labels and dynamic names 26
  steps:
  - run: MATCH (n:Hub) REMOVE n:$(labels(n)) RETURN n.name, labels(n)
    columns: [n.name, labels(n)]
    rows:
    - "'A' | []"
    - "'D' | []"
    counters: {labels_removed: 4}
- name: labels and dynamic names 27
  steps:
  - run: MATCH (n:Hub) FOREACH (k IN keys(n) | REMOVE n[k]) RETURN n
    columns: [n]
    rows: ['(:Hub:Stop {})', '(:Hub:Stop {})']
    counters: {properties_set: 6}
- name: labels and dynamic names 28
  steps:
  - {run: 'MATCH (n:Hub) SET n[n.nope] = 1', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 29
  steps:
  - {run: 'MATCH (n:Hub) SET n[n.zone] = 1', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 30
  steps:
  - {run: 'MATCH (n:Hub) SET n[left(n.name, 0)] = 1', error: Neo.ClientError.Schema.TokenNameError}
- name: labels and dynamic names 31
  steps:
  - {run: 'MATCH (n:Hub) SET n:$(n.nope)', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 32
  steps:
  - {run: 'MATCH (n:Hub) REMOVE n:$(n.nope)', error: Neo.ClientError.Statement.TypeError}
- name: labels and dynamic names 33
  steps:
  - run: MATCH (n:Hub) SET n:$(n.tags) RETURN labels(n)
    lists: unordered
    columns: [labels(n)]
    rows: ['[''Hub'', ''Stop'', ''x'', ''y'']', '[''Hub'', ''Stop'', ''y'']']
    counters: {labels_added: 3}
- name: labels and dynamic names 34
  steps:
  - run: MATCH (n:Stop) WHERE any(k IN keys(n) WHERE n[k] = 2) RETURN n.name
    columns: [n.name]
    rows:
    - "'C'"
    - "'D'"
- name: types and operators 1
  steps:
  - run: 'MATCH (n:Hub)-[r:BUS]->() RETURN n IS :: NODE, n IS :: MAP, r IS :: ANY EDGE, r IS :: ANY<NODE | RELATIONSHIP>, n.tags IS :: STRING! LIST!'
    columns: ['n IS :: NODE', 'n IS :: MAP', 'r IS :: ANY EDGE', 'r IS :: ANY<NODE | RELATIONSHIP>', 'n.tags IS :: STRING! LIST!']
    rows: [true | false | true | true | true]
- name: types and operators 2
  steps:
  - run: UNWIND ['\u212B', 'a', null, 1] AS s RETURN s IS NORMALIZED, s IS NOT NFKD NORMALIZED
    columns: [s IS NORMALIZED, s IS NOT NFKD NORMALIZED]
    rows: [false | true, null | null, null | null, true | false]
- name: types and operators 3
  steps:
  - run: RETURN 'a' || 'b', [1] || [2], null || 'a', [1] || null
    columns:
    - "'a' || 'b'"
    - '[1] || [2]'
    - null || 'a'
    - '[1] || null'
    rows:
    - "'ab' | [1, 2] | null | null"
- name: types and operators 4
  steps:
  - {run: 'UNWIND [[''a'', 1]] AS p RETURN p[0] || p[1]', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 5
  steps:
  - run: UNWIND [1, 2, null, 'a', 5.5] AS v RETURN CASE v WHEN 1, 2 THEN 'few' WHEN IS NULL THEN 'none' WHEN STARTS WITH 'a' THEN 'text' WHEN IS TYPED FLOAT THEN 'float' END
    columns: ['CASE v WHEN 1, 2 THEN ''few'' WHEN IS NULL THEN ''none'' WHEN STARTS WITH ''a'' THEN ''text'' WHEN IS TYPED FLOAT THEN ''float'' END']
    rows:
    - "'few'"
    - "'few'"
    - "'float'"
    - "'none'"
    - "'text'"
- name: types and operators 6
  steps:
  - run: UNWIND [1, 7, null] AS v RETURN CASE v WHEN > 5, <= 0 THEN 'out' WHEN null THEN 'null' WHEN <> 1 THEN 'other' ELSE 'else' END
    columns: ['CASE v WHEN > 5, <= 0 THEN ''out'' WHEN null THEN ''null'' WHEN <> 1 THEN ''other'' ELSE ''else'' END']
    rows:
    - "'else'"
    - "'else'"
    - "'out'"
- name: types and operators 7
  steps:
  - {run: 'UNWIND [1, ''a''] AS v RETURN CASE WHEN v THEN 1 ELSE 2 END', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 8
  steps:
  - run: UNWIND [[1], 'a'] AS v WITH v LIMIT 1 WHERE v RETURN v
    columns: [v]
    rows: ['[1]']
- name: types and operators 9
  steps:
  - run: UNWIND [[], true] AS v RETURN NOT v
    columns: [NOT v]
    rows: ['false', 'true']
- name: types and operators 10
  steps:
  - {run: 'UNWIND [1, true] AS v WITH v WHERE v RETURN v', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 11
  steps:
  - run: UNWIND [1, true] AS v RETURN v AND false, v OR true
    columns: [v AND false, v OR true]
    rows: [false | true, false | true]
- name: types and operators 12
  steps:
  - run: UNWIND [1, [2]] AS v RETURN [x IN v | x], 1 IN v
    columns: ['[x IN v | x]', 1 IN v]
    rows: ['[1] | true', '[2] | false']
- name: types and operators 13
  steps:
  - run: UNWIND [1, [2]] AS v RETURN any(x IN v WHERE x = 1), reduce(t = 0, x IN v | t + x)
    columns: [any(x IN v WHERE x = 1), 'reduce(t = 0, x IN v | t + x)']
    rows: [false | 2, true | 1]
- name: types and operators 14
  steps:
  - {run: 'UNWIND [1, [2]] AS v RETURN v[0], v[0..1]', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 15
  steps:
  - {run: 'UNWIND [''a'', [2]] AS v RETURN v[0]', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 16
  steps:
  - run: 'WITH 1 AS v FOREACH (x IN v | CREATE (:Card {x: x}))'
    counters: {nodes_created: 1, properties_set: 1, labels_added: 1}
- name: types and operators 17
  steps:
  - {run: 'FOREACH (x IN null | CREATE (:Card))'}
- name: types and operators 18
  steps:
  - run: RETURN -2 ^ 2, 2 ^ 3 ^ 2, - 2 ^ 2, -(2) ^ 2, 7 % -3, 1 < 2 < 3 > 2, NOT 1 = 2, 1 + 2 IS NULL, 1_000 + 0x1_0 + 0o1_0, Inf, -Infinity, NaN = NaN
    columns: [-2 ^ 2, 2 ^ 3 ^ 2, '- 2 ^ 2', -(2) ^ 2, 7 % -3, 1 < 2 < 3 > 2, NOT 1 = 2, 1 + 2 IS NULL, 1_000 + 0x1_0 + 0o1_0, Inf, -Infinity, NaN = NaN]
    rows: [4.0 | 64.0 | 4.0 | 4.0 | 1 | true | true | false | 1024 | inf | -inf | false]
- name: types and operators 19
  steps:
  - run: 'WITH {a: 1, b: {c: 2}} AS m, 3 AS k RETURN m {.*, a: 5}, m {a: 5, .*} AS x, m {.b, .z, k} AS y, m {} AS z, {a: 1, a: 2} AS w'
    columns: [m, x, y, z, w]
    rows: ['{a: 5, b: {c: 2}} | {a: 5, b: {c: 2}} | {b: {c: 2}, k: 3, z: null} | {} | {a: 2}']
- name: types and operators 20
  steps:
  - run: 'WITH null AS m RETURN m {.a, b: 1}'
    columns: [m]
    rows: ['null']
- name: types and operators 21
  steps:
  - run: WITH date('2020-01-02') AS d RETURN d['year']
    columns: ['d[''year'']']
    rows: ['2020']
- name: types and operators 22
  steps:
  - run: UNWIND [date('2020-01-02'), {}] AS d RETURN d {.year}
    columns: [d]
    rows: ['{year: 2020}', '{year: null}']
- name: types and operators 23
  steps:
  - {run: 'UNWIND [1, {}] AS d RETURN d {.year}', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 24
  steps:
  - {run: 'MATCH (n:Stop) RETURN n.name.first', error: Neo.ClientError.Statement.TypeError}
- name: types and operators 25
  steps:
  - run: RETURN point.distance(1, 2), point.withinBBox('a', 1, 2)
    columns: ['point.distance(1, 2)', 'point.withinBBox(''a'', 1, 2)']
    rows: [null | null]
- name: types and operators 26
  steps:
  - run: RETURN trim(BOTH 'x' FROM 'xax'), trim(LEADING FROM ' a '), trim(TRAILING null FROM 'a'), normalize('\u212B', NFD)
    columns: [trim(BOTH 'x' FROM 'xax'), trim(LEADING FROM ' a '), trim(TRAILING null FROM 'a'), 'normalize(''\u212B'', NFD)']
    rows:
    - "'a' | 'a ' | null | 'Å'"
- name: types and operators 27
  steps:
  - {run: RETURN trim(BOTH 'xy' FROM 'xyaxy'), error: Neo.ClientError.Statement.ArgumentError}
- name: types and operators 28
  steps:
  - run: RETURN trim('BOTH', 'x', 'xax')
    columns: ['trim(''BOTH'', ''x'', ''xax'')']
    rows:
    - "'a'"
- name: types and operators 29
  steps:
  - {run: RETURN 9223372036854775807 + 1, error: Neo.ClientError.Statement.ArithmeticError}
- name: types and operators 30
  steps:
  - run: RETURN false AND 1 / 0 = 1
    columns: [false AND 1 / 0 = 1]
    rows: ['false']
- name: types and operators 31
  steps:
  - run: RETURN CASE WHEN false THEN 1 / 0 ELSE 1 END, coalesce(1, 1 / 0)
    columns: [CASE WHEN false THEN 1 / 0 ELSE 1 END, 'coalesce(1, 1 / 0)']
    rows: [1 | 1]
- name: types and operators 32
  steps:
  - run: MATCH (n:Nope) RETURN 1 / 0
    columns: [1 / 0]
- name: ordering and paging 1
  steps:
  - run: MATCH (n:Stop) ORDER BY n.name DESC OFFSET 1 LIMIT 2 RETURN collect(n.name)
    columns: [collect(n.name)]
    rows: ['[''F'', ''E'']']
- name: ordering and paging 2
  steps:
  - run: MATCH (n:Stop) ORDER BY n.name SKIP 5 MATCH (n)<--(m) RETURN n.name, m.name
    columns: [n.name, m.name]
    rows:
    - "'F' | 'E'"
- name: ordering and paging 3
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name LIMIT 3 WHERE n.zone = 2 RETURN n.name
    columns: [n.name]
    rows:
    - "'C'"
- name: ordering and paging 4
  steps:
  - run: MATCH (n:Stop) WITH n.name AS n ORDER BY n DESC RETURN n
    ordered: true
    columns: [n]
    rows:
    - "'G'"
    - "'F'"
    - "'E'"
    - "'D'"
    - "'C'"
    - "'B'"
    - "'A'"
- name: ordering and paging 5
  steps:
  - run: MATCH (n:Stop) RETURN n.name AS n ORDER BY n.name DESC
    ordered: true
    columns: [n]
    rows:
    - "'G'"
    - "'F'"
    - "'E'"
    - "'D'"
    - "'C'"
    - "'B'"
    - "'A'"
- name: ordering and paging 6
  steps:
  - run: MATCH (n:Stop) WITH n.name AS a, n.zone AS b RETURN a AS b, b AS a ORDER BY b DESC
    ordered: true
    columns: [b, a]
    rows:
    - "'G' | 4"
    - "'F' | null"
    - "'E' | '3'"
    - "'D' | 2"
    - "'C' | 2"
    - "'B' | 1"
    - "'A' | 1"
- name: ordering and paging 7
  steps:
  - run: UNWIND [1, 2, 3] AS x WITH -x AS x ORDER BY -x RETURN x
    ordered: true
    columns: [x]
    rows: ['-3', '-2', '-1']
- name: ordering and paging 8
  steps:
  - run: UNWIND [1, 2, 3] AS x WITH -x AS x ORDER BY -x + 0 RETURN x
    ordered: true
    columns: [x]
    rows: ['-1', '-2', '-3']
- name: ordering and paging 9
  steps:
  - run: UNWIND [1, 2, 3] AS x WITH -x AS x WHERE -x = 1 RETURN x
    columns: [x]
    rows: ['-1']
- name: ordering and paging 10
  steps:
  - run: UNWIND [1, 2, 3] AS x WITH x + 1 AS x WHERE x + 1 = 3 RETURN x
    columns: [x]
    rows: ['2']
- name: ordering and paging 11
  steps:
  - run: UNWIND [1, 2, 2] AS x RETURN x % 2 AS k, sum(x) AS x ORDER BY sum(x) DESC
    ordered: true
    columns: [k, x]
    rows: [0 | 4, 1 | 1]
- name: ordering and paging 12
  steps:
  - {run: 'UNWIND [1, 2, 2] AS x WITH x % 2 AS k, sum(x) AS x WHERE sum(x) > 1 RETURN k', error: Neo.ClientError.Statement.SyntaxError}
- name: ordering and paging 13
  steps:
  - run: MATCH (n:Stop) RETURN n.zone AS z, collect(n.name) AS l ORDER BY size(collect(n.name)) DESC, z LIMIT 1
    lists: unordered
    columns: [z, l]
    rows: ['1 | [''A'', ''B'']']
- name: ordering and paging 14
  steps:
  - run: MATCH (n:Stop) RETURN n.name ORDER BY n.name LIMIT 1 + 1
    ordered: true
    columns: [n.name]
    rows:
    - "'A'"
    - "'B'"
- name: ordering and paging 15
  steps:
  - run: MATCH (n:Stop) RETURN n.name LIMIT 0
    columns: [n.name]
- name: ordering and paging 16
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC WITH DISTINCT n.zone AS z RETURN collect(z)
    columns: [collect(z)]
    rows: ['[4, ''3'', 2, 1]']
- name: ordering and paging 17
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC OPTIONAL MATCH (n)-[:RAIL]->(m {name:'D'}) RETURN n.name, m.name
    ordered: true
    columns: [n.name, m.name]
    rows:
    - "'G' | null"
    - "'F' | null"
    - "'E' | null"
    - "'D' | null"
    - "'C' | 'D'"
    - "'B' | null"
    - "'A' | null"
- name: ordering and paging 18
  steps:
  - run: MATCH (n:Stop) RETURN 1 AS one, count(*) ORDER BY 1
    columns: [one, count(*)]
    rows: [1 | 7]
- name: ordering and paging 19
  steps:
  - run: MATCH (n:Nope) RETURN 1 AS one, count(*)
    columns: [one, count(*)]
- name: ordering and paging 20
  steps:
  - {run: 'MATCH (n:Stop) FINISH'}
- name: writes 1
  steps:
  - run: 'INSERT (a:Card&Gold {k: 1})-[:FOR {k: 2}]->(b IS Card) RETURN a, b'
    columns: [a, b]
    rows: ['(:Card:Gold {k: 1}) | (:Card {})']
    counters: {nodes_created: 2, relationships_created: 1, properties_set: 2, labels_added: 3}
- name: writes 2
  steps:
  - run: 'CREATE (a:Card {k: 1}), (b:Card {k: a.k + 1}) RETURN b.k'
    columns: [b.k]
    rows: ['2']
    counters: {nodes_created: 2, properties_set: 2, labels_added: 2}
- name: writes 3
  steps:
  - run: 'MERGE (a:Card {k: 1})-[:FOR]->(b:Card {k: a.k}) RETURN b.k'
    columns: [b.k]
    rows: ['1']
    counters: {nodes_created: 2, relationships_created: 1, properties_set: 2, labels_added: 2}
- name: writes 4
  steps:
  - run: 'MERGE p = (a:Card {k: 1})-[:FOR]->(b:Card) ON CREATE SET a.l = length(p) RETURN p'
    columns: [p]
    rows: ['<(:Card {k: 1, l: 1})-[:FOR {}]->(:Card {})>']
    counters: {nodes_created: 2, relationships_created: 1, properties_set: 2, labels_added: 2}
- name: writes 5
  steps:
  - run: 'UNWIND [1, 1, 2] AS i MERGE (c:Card {k: i}) ON CREATE SET c.n = 1 ON MATCH SET c.n = c.n + 1, c:Gold RETURN c'
    columns: [c]
    rows: ['(:Card {k: 2, n: 1})', '(:Card:Gold {k: 1, n: 2})', '(:Card:Gold {k: 1, n: 2})']
    counters: {nodes_created: 2, properties_set: 5, labels_added: 3}
- name: writes 6
  steps:
  - run: 'UNWIND [1, 2, 3] AS i MERGE (c:Card {k: i}) ON CREATE SET c.k = i + 1 RETURN c.k'
    columns: [c.k]
    rows: ['2', '2', '4']
    counters: {nodes_created: 2, properties_set: 4, labels_added: 2}
- name: writes 7
  steps:
  - {run: 'MERGE (c:Card {k: NaN})', error: Neo.ClientError.Statement.SemanticError}
- name: writes 8
  steps:
  - {run: 'MERGE (c:Card {k: {a: 1}})', error: Neo.ClientError.Statement.TypeError}
- name: writes 9
  steps:
  - run: MATCH (n:Hub) SET n.a = n.zone, n.zone = 9, n.b = n.zone RETURN n.a, n.b
    columns: [n.a, n.b]
    rows: [1 | 1, 2 | 2]
    counters: {properties_set: 6}
- name: writes 10
  steps:
  - run: MATCH (a:Stop {name:'A'}), (b:Stop {name:'C'}) SET a.zone = b.zone, b.zone = a.zone RETURN a.zone, b.zone
    columns: [a.zone, b.zone]
    rows: [2 | 2]
    counters: {properties_set: 2}
- name: writes 11
  steps:
  - run: 'MATCH (n:Hub) SET n += {zone: 9, a: n.zone} RETURN n.a'
    columns: [n.a]
    rows: ['1', '2']
    counters: {properties_set: 4}
- name: writes 12
  steps:
  - run: MATCH (n:Hub)-[r:BUS]->(m) SET r = n, m += r RETURN r, m
    columns: [r, m]
    rows: ['[:BUS {name: ''D'', tags: [''y''], zone: 2}] | (:Closed:Stop {name: ''D'', tags: [''y''], zone: 2})']
    counters: {properties_set: 6}
- name: writes 13
  steps:
  - {run: 'MATCH (n:Hub) SET n = null RETURN n', error: Neo.ClientError.Statement.TypeError}
- name: writes 14
  steps:
  - {run: 'MATCH (n:Hub) SET n += null RETURN n', error: Neo.ClientError.Statement.TypeError}
- name: writes 15
  steps:
  - run: MATCH (n:Hub) SET (CASE WHEN n.name = 'A' THEN n END).x = 1 RETURN n.x
    columns: [n.x]
    rows: ['1', 'null']
    counters: {properties_set: 1}
- name: writes 16
  steps:
  - run: 'MATCH (n:Hub) WITH {n: n} AS m SET m.n.x = 1 RETURN m.n.x'
    columns: [m.n.x]
    rows: ['1', '1']
    counters: {properties_set: 2}
- name: writes 17
  steps:
  - {run: 'UNWIND [{a: 1}, 1] AS m SET m.a = 2 RETURN m', error: Neo.ClientError.Statement.ArgumentError}
- name: writes 18
  steps:
  - run: MATCH p = (:Stop {name:'E'})-[:RAIL]->() DETACH DELETE p
    counters: {nodes_deleted: 2, relationships_deleted: 3}
- name: writes 19
  steps:
  - run: MATCH (n:Stop {name:'G'}) NODETACH DELETE n RETURN n
    columns: [n]
    rows: ['( {})']
    counters: {nodes_deleted: 1}
- name: writes 20
  steps:
  - {run: 'MATCH (n:Stop {name:''G''}) DELETE n RETURN labels(n)', error: Neo.ClientError.Statement.EntityNotFound}
- name: writes 21
  steps:
  - run: MATCH (n:Stop {name:'G'}) DELETE n RETURN properties(n)
    columns: [properties(n)]
    rows: ['{}']
    counters: {nodes_deleted: 1}
- name: writes 22
  steps:
  - run: MATCH (n:Stop {name:'G'}) DELETE n SET n.x = 1
    counters: {nodes_deleted: 1, properties_set: 1}
- name: writes 23
  steps:
  - {run: 'MATCH (n:Stop {name:''G''}) DELETE n CREATE (n)-[:FOR]->(:Card)', error: Neo.ClientError.Statement.EntityNotFound}
- name: writes 24
  steps:
  - run: MATCH (n:Stop {name:'G'}) WITH n, n.name AS name, n {.*} AS m DELETE n RETURN name, m
    columns: [name, m]
    rows:
    - "'G' | {name: 'G', zone: 4}"
    counters: {nodes_deleted: 1}
- name: writes 25
  steps:
  - run: MATCH (n:Stop {name:'F'})<-[r]-() DELETE n WITH r DELETE r
    counters: {nodes_deleted: 1, relationships_deleted: 1}
- name: writes 26
  steps:
  - {run: 'MATCH (n:Closed) WITH collect(n) AS l UNWIND [l, 1] AS x WITH x LIMIT 1 DETACH DELETE x', error: Neo.ClientError.Statement.TypeError}
- name: writes 27
  steps:
  - {run: 'OPTIONAL MATCH (n:Nope) CREATE (n)-[:FOR]->(:Card)', error: Neo.ClientError.Statement.ArgumentError}
- name: writes 28
  steps:
  - {run: 'OPTIONAL MATCH (n:Nope) MERGE (n)-[:FOR]->(:Card)', error: Neo.ClientError.Statement.ArgumentError}
- name: writes 29
  steps:
  - {run: 'UNWIND [1, {}] AS n MATCH (n)-->(m) RETURN m', error: Neo.ClientError.Statement.TypeError}
- name: writes 30
  steps:
  - {run: 'UNWIND [1, {}] AS n MATCH (n) RETURN n', error: Neo.ClientError.Statement.TypeError}
- name: writes 31
  steps:
  - {run: 'UNWIND [1, {}] AS n CREATE (n)-[:FOR]->(:Card)', error: Neo.ClientError.Statement.TypeError}
- name: writes 32
  steps:
  - run: 'FOREACH (i IN [1, 2] | FOREACH (j IN [i, 2] | MERGE (c:Card {k: j}) SET c.n = coalesce(c.n, 0) + 1))'
    counters: {nodes_created: 2, properties_set: 6, labels_added: 2}
  - run: MATCH (c:Card) RETURN c
    columns: [c]
    rows: ['(:Card {k: 1, n: 1})', '(:Card {k: 2, n: 3})']
- name: writes 33
  steps:
  - run: MATCH p = (:Stop {name:'A'})-[:RAIL*2]->() FOREACH (n IN nodes(p) | SET n.seen = coalesce(n.seen, 0) + 1)
    counters: {properties_set: 6}
  - run: MATCH (n:Stop) RETURN n.name, n.seen
    columns: [n.name, n.seen]
    rows:
    - "'A' | 2"
    - "'B' | 1"
    - "'C' | 2"
    - "'D' | 1"
    - "'E' | null"
    - "'F' | null"
    - "'G' | null"
- name: writes 34
  steps:
  - run: MATCH (n:Stop)-[r:BUS]->(m) DELETE r MERGE (n)-[s:BUS]->(m) RETURN count(DISTINCT s)
    columns: [count(DISTINCT s)]
    rows: ['3']
    counters: {relationships_created: 3, relationships_deleted: 4}
- name: writes 35
  steps:
  - run: MATCH (n:Stop) SET n:Seen WITH n MATCH (m:Seen) RETURN count(*)
    columns: [count(*)]
    rows: ['49']
    counters: {labels_added: 7}
- name: writes 36
  steps:
  - run: MATCH (n:Stop) WHERE NOT (n)-->(:Seen) SET n:Seen RETURN count(*)
    columns: [count(*)]
    rows: ['7']
    counters: {labels_added: 7}
- name: writes 37
  steps:
  - run: MATCH (n:Stop) CREATE (n)-[:FOR]->(n) RETURN n.name, COUNT { (n)--() }
    columns: [n.name, 'COUNT { (n)--() }']
    rows:
    - "'A' | 6"
    - "'B' | 5"
    - "'C' | 4"
    - "'D' | 7"
    - "'E' | 4"
    - "'F' | 2"
    - "'G' | 1"
    counters: {relationships_created: 7}
- name: writes 38
  steps:
  - run: MATCH (n:Hub) SET n.zone = 5 RETURN n.name, [(n)-->(m:Hub) | m.zone], collect(n) AS l
    columns: [n.name, '[(n)-->(m:Hub) | m.zone]', l]
    rows:
    - "'A' | [] | [(:Hub:Stop {name: 'A', tags: ['x', 'y'], zone: 5})]"
    - "'D' | [5] | [(:Hub:Stop {name: 'D', tags: ['y'], zone: 5})]"
    counters: {properties_set: 2}
- name: ordering across clauses 1
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC MATCH (n)-[:RAIL]->(m:Hub) RETURN n.name, m.name
    ordered: true
    columns: [n.name, m.name]
    rows:
    - "'D' | 'A'"
    - "'C' | 'D'"
- name: ordering across clauses 2
  steps:
  - run: MATCH (n:Stop)-[r]->(m) WITH n, r ORDER BY r.km DESC WITH n, collect(r.km) AS l RETURN n.name, l
    columns: [n.name, l]
    rows:
    - "'A' | [7, 1]"
    - "'B' | [6, 5, 2]"
    - "'C' | [3]"
    - "'D' | [4]"
    - "'E' | [9, 0]"
- name: ordering across clauses 3
  steps:
  - run: MATCH (n:Stop)-[r]->(m) WITH n, r ORDER BY n.name DESC WITH n.name AS k, count(r) AS c RETURN k, c
    ordered: true
    columns: [k, c]
    rows:
    - "'E' | 2"
    - "'D' | 2"
    - "'C' | 1"
    - "'B' | 3"
    - "'A' | 2"
- name: ordering across clauses 4
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC CALL (n) { OPTIONAL MATCH (n)-[:BUS]->(m) RETURN count(m) AS c } RETURN n.name, c
    ordered: true
    columns: [n.name, c]
    rows:
    - "'G' | 0"
    - "'F' | 0"
    - "'E' | 1"
    - "'D' | 1"
    - "'C' | 0"
    - "'B' | 2"
    - "'A' | 0"
- name: ordering across clauses 5
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC OPTIONAL CALL (n) { MATCH (n)<-[:USES]-(m) RETURN m.name AS m ORDER BY m } RETURN n.name, m
    ordered: true
    columns: [n.name, m]
    rows:
    - "'G' | null"
    - "'F' | null"
    - "'E' | null"
    - "'D' | 'Pia'"
    - "'C' | null"
    - "'B' | null"
    - "'A' | 'Pia'"
    - "'A' | 'Quin'"
- name: ordering across clauses 6
  steps:
  - run: UNWIND [2, 1] AS i CALL (i) { RETURN i AS k UNION ALL RETURN -i AS k } RETURN k
    ordered: true
    columns: [k]
    rows: ['2', '-2', '1', '-1']
- name: ordering across clauses 7
  steps:
  - run: UNWIND [3, 1, 2] AS i CALL (i) { UNWIND range(1, i) AS j RETURN j ORDER BY j DESC SKIP 1 LIMIT 1 } RETURN i, j
    ordered: true
    columns: [i, j]
    rows: [3 | 2, 2 | 1]
- name: ordering across clauses 8
  steps:
  - run: 'UNWIND [''D'', ''A'', ''Z'', ''A''] AS k OPTIONAL MATCH (n:Stop {name: k}) RETURN k, n.zone'
    ordered: true
    columns: [k, n.zone]
    rows:
    - "'D' | 2"
    - "'A' | 1"
    - "'Z' | null"
    - "'A' | 1"
- name: ordering across clauses 9
  steps:
  - run: 'UNWIND [''D'', ''A'', ''Z'', ''A''] AS k MATCH (n:Stop {name: k}) RETURN collect(n.name)'
    columns: [collect(n.name)]
    rows: ['[''D'', ''A'', ''A'']']
- name: ordering across clauses 10
  steps:
  - run: 'UNWIND [''D'', ''A'', ''Z'', ''A''] AS k MERGE (n:Stop {name: k}) RETURN collect(n.name)'
    columns: [collect(n.name)]
    rows: ['[''D'', ''A'', ''Z'', ''A'']']
    counters: {nodes_created: 1, properties_set: 1, labels_added: 1}
- name: ordering across clauses 11
  steps:
  - run: 'MATCH (n:Stop) WITH n ORDER BY n.name DESC MATCH (h:Hub {name: ''A''}) RETURN n.name'
    ordered: true
    columns: [n.name]
    rows:
    - "'G'"
    - "'F'"
    - "'E'"
    - "'D'"
    - "'C'"
    - "'B'"
    - "'A'"
- name: ordering across clauses 12
  steps:
  - run: 'MATCH (n:Stop) WITH n ORDER BY n.name DESC MATCH p = shortestPath((n)-[*0..]->(:Stop {name: ''F''})) RETURN n.name, length(p)'
    ordered: true
    columns: [n.name, length(p)]
    rows:
    - "'F' | 0"
    - "'E' | 1"
    - "'D' | 2"
    - "'C' | 3"
    - "'B' | 3"
    - "'A' | 4"
- name: ordering across clauses 13
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC MATCH (n)-[:RAIL*1..2]->(m) RETURN DISTINCT n.name
    ordered: true
    columns: [n.name]
    rows:
    - "'E'"
    - "'D'"
    - "'C'"
    - "'B'"
    - "'A'"
- name: ordering across clauses 14
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name DESC WHERE EXISTS { (n)-->() } RETURN n.name
    ordered: true
    columns: [n.name]
    rows:
    - "'E'"
    - "'D'"
    - "'C'"
    - "'B'"
    - "'A'"
- name: guarded evaluation 1
  steps:
  - run: UNWIND [0, 1] AS z WITH z WHERE z <> 0 AND 1 / z = 1 RETURN z
    columns: [z]
    rows: ['1']
- name: guarded evaluation 2
  steps:
  - run: UNWIND [0, 1] AS z WITH z WHERE z = 0 OR 1 / z = 1 RETURN z
    columns: [z]
    rows: ['0', '1']
- name: guarded evaluation 3
  steps:
  - run: UNWIND [0, 1] AS z WITH z WHERE z <> 0 AND COUNT { MATCH (n:Hub) WHERE 1 / z = n.zone } > 0 RETURN z
    columns: [z]
    rows: ['1']
- name: guarded evaluation 4
  steps:
  - run: UNWIND [[], [0]] AS l RETURN [x IN l WHERE x > 0 | 1 / x]
    columns: ['[x IN l WHERE x > 0 | 1 / x]']
    rows: ['[]', '[]']
- name: guarded evaluation 5
  steps:
  - run: 'MATCH (n:Stop) WHERE n.zone IS :: INTEGER AND n.zone % 2 = 0 RETURN n.name'
    columns: [n.name]
    rows:
    - "'C'"
    - "'D'"
    - "'G'"
- name: guarded evaluation 6
  steps:
  - run: 'MATCH (n:Stop) WHERE n.zone IS :: STRING NOT NULL MATCH (n)-->(m) WHERE toUpper(n.zone) = ''3'' RETURN m.name'
    columns: [m.name]
    rows:
    - "'E'"
    - "'F'"
- name: guarded evaluation 7
  steps:
  - run: MATCH (n:Stop)-[r:RAIL]->() WITH r WHERE r.km > 0 RETURN sum(10 / r.km)
    columns: [sum(10 / r.km)]
    rows: ['22']
- name: guarded evaluation 8
  steps:
  - run: MATCH (n:Stop) WITH n ORDER BY n.name LIMIT 2 RETURN n.zone * 2
    columns: [n.zone * 2]
    rows: ['2', '2']
- name: guarded evaluation 9
  steps:
  - run: UNWIND [1, 0] AS z RETURN 1 / z LIMIT 1
    columns: [1 / z]
    rows: ['1']
- name: guarded evaluation 10
  steps:
  - run: UNWIND range(1, 1000000000) AS i RETURN i LIMIT 2
    columns: [i]
    rows: ['1', '2']
- name: guarded evaluation 11
  steps:
  - run: RETURN size(range(1, 1000000000)), range(1, 1000000000)[5], 7 IN range(1, 10000)
    columns: ['size(range(1, 1000000000))', 'range(1, 1000000000)[5]', '7 IN range(1, 10000)']
    rows: [1000000000 | 6 | true]
- name: scopes 1
  steps:
  - run: WITH 1 AS x RETURN [x IN [x, 2] | [x IN [x, 3] | x]], x
    columns: ['[x IN [x, 2] | [x IN [x, 3] | x]]', x]
    rows: ['[[1, 3], [2, 3]] | 1']
- name: scopes 2
  steps:
  - run: MATCH (n:Hub) RETURN [n IN [1] | n], n.name, reduce(n = 0, x IN [n.zone] | n + x)
    columns: ['[n IN [1] | n]', n.name, 'reduce(n = 0, x IN [n.zone] | n + x)']
    rows: ['[1] | ''A'' | 1', '[1] | ''D'' | 2']
- name: scopes 3
  steps:
  - run: MATCH (n:Hub) RETURN n.name, [(n)-->(m) | [(m)-->(k) WHERE k <> n | k.name]]
    lists: unordered
    columns: [n.name, '[(n)-->(m) | [(m)-->(k) WHERE k <> n | k.name]]']
    rows:
    - "'A' | [['C', 'D', 'D'], ['D']]"
    - "'D' | [['B', 'C'], ['E', 'F']]"
- name: scopes 4
  steps:
  - run: MATCH (n:Hub) WITH n, [(n)-->(m) | m] AS l MATCH (m:Closed) RETURN n.name, size(l), m.name
    columns: [n.name, size(l), m.name]
    rows:
    - "'A' | 2 | 'E'"
    - "'A' | 2 | 'G'"
    - "'D' | 2 | 'E'"
    - "'D' | 2 | 'G'"
- name: scopes 5
  steps:
  - run: MATCH (n:Hub) WHERE EXISTS { (n)-->(m) } MATCH (m:Rider) RETURN count(*)
    columns: [count(*)]
    rows: ['6']
- name: scopes 6
  steps:
  - run: MATCH (n:Hub WHERE EXISTS { (n)-->(m) })-[:RAIL]->(k), (m:Closed) RETURN n.name, m.name
    columns: [n.name, m.name]
    rows:
    - "'D' | 'E'"
- name: scopes 7
  steps:
  - run: MATCH (n:Hub)-[r]->(m) WITH n AS m, m AS n, r MATCH (m)-[r]->(n) RETURN count(*)
    columns: [count(*)]
    rows: ['4']
- name: scopes 8
  steps:
  - run: MATCH (n:Hub) WITH n AS a, n AS b MATCH (a)--(c)--(b) RETURN a.name, c.name
    columns: [a.name, c.name]
    rows:
    - "'D' | 'B'"
    - "'D' | 'B'"
- name: scopes 9
  steps:
  - run: MATCH (n:Hub) WITH n AS a, n AS b RETURN DISTINCT a = b, count(*)
    columns: [a = b, count(*)]
    rows: [true | 2]
- name: scopes 10
  steps:
  - run: MATCH (n:Rider) WITH n, n AS m OPTIONAL MATCH (m)-->(s:Closed) RETURN n.name, m.name, s
    columns: [n.name, m.name, s]
    rows:
    - "'Pia' | 'Pia' | null"
    - "'Quin' | 'Quin' | null"
    - "'Rue' | 'Rue' | null"
- name: scopes 11
  steps:
  - run: MATCH (n:Rider) OPTIONAL MATCH p = (n) RETURN p
    columns: [p]
    rows: ['<(:Rider {age: 17, name: ''Quin''})>', '<(:Rider {age: 31, name: ''Pia''})>', '<(:Rider {name: ''Rue''})>']
- name: scopes 12
  steps:
  - run: 'MATCH (n:Rider) OPTIONAL MATCH (n {age: 17}) RETURN n.name'
    columns: [n.name]
    rows:
    - "'Pia'"
    - "'Quin'"
    - "'Rue'"
- name: scopes 13
  steps:
  - run: MATCH (n:Rider) OPTIONAL MATCH p = (n)-->(s) OPTIONAL MATCH q = (s)-[:BUS*0..1]->(t) RETURN n.name, length(p), length(q)
    columns: [n.name, length(p), length(q)]
    rows:
    - "'Pia' | 1 | 0"
    - "'Pia' | 1 | 0"
    - "'Pia' | 1 | 1"
    - "'Quin' | 1 | 0"
    - "'Rue' | null | null"
- name: scopes 14
  steps:
  - run: WITH 1 AS anon, 2 AS `anon_1`, 3 AS `  result`, 4 AS argument MATCH (n:Hub) RETURN anon + anon_1 + `  result` + argument, size([(n)-->() | `  result`]), length(shortestPath((n)-[*0..]-(n)))
    columns: [anon + anon_1 + `  result` + argument, 'size([(n)-->() | `  result`])', 'length(shortestPath((n)-[*0..]-(n)))']
    rows: [10 | 2 | 0, 10 | 2 | 0]
- name: scopes 15
  steps:
  - run: MATCH (n:Hub) RETURN *, n.name AS A
    columns: [n, A]
    rows: ['(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1}) | ''A''', '(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2}) | ''D''']
- name: scopes 16
  steps:
  - run: MATCH (b:Hub)-[a:BUS]->(c) WITH *, 1 AS a RETURN *
    columns: [a, b, c]
    rows: ['1 | (:Hub:Stop {name: ''D'', tags: [''y''], zone: 2}) | (:Closed:Stop {name: ''E'', zone: ''3''})']
- name: scopes 17
  steps:
  - run: MATCH (n:Stop) WITH n.zone AS z, collect(n) AS l RETURN z, [x IN l | x.name] AS n ORDER BY size(n), z
    lists: unordered
    columns: [z, n]
    rows:
    - "'3' | ['E']"
    - 1 | ['A', 'B']
    - 2 | ['C', 'D']
    - 4 | ['G']
    - null | ['F']
- name: scopes 18
  steps:
  - run: MATCH (n:Stop) RETURN n.zone AS z, CASE WHEN count(*) > 1 THEN max(n.name) ELSE n.zone END
    columns: [z, CASE WHEN count(*) > 1 THEN max(n.name) ELSE n.zone END]
    rows:
    - "'3' | '3'"
    - 1 | 'B'
    - 2 | 'D'
    - 4 | 4
    - null | null
- name: scopes 19
  steps:
  - run: MATCH (n:Stop) RETURN n.zone AS z, CASE count(*) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END
    columns: [z, CASE count(*) WHEN 1 THEN 'one' WHEN 2 THEN 'two' END]
    rows:
    - "'3' | 'one'"
    - 1 | 'two'
    - 2 | 'two'
    - 4 | 'one'
    - null | 'one'
- name: scopes 20
  steps:
  - run: 'MATCH (n:Stop)-->(m) RETURN n, {c: count(m), l: [x IN collect(m) WHERE (x)-->(n) | x.name]}'
    lists: unordered
    columns: [n, '{c: count(m), l: [x IN collect(m) WHERE (x)-->(n) | x.name]}']
    rows: ['(:Closed:Stop {name: ''E'', zone: ''3''}) | {c: 2, l: [''E'']}', '(:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1}) | {c: 2, l: []}', '(:Hub:Stop {name: ''D'', tags: [''y''], zone: 2}) | {c: 2, l: []}', '(:Stop {name: ''B'', tags: [], zone: 1}) | {c: 3, l: []}', '(:Stop {name: ''C'', zone: 2}) | {c: 1, l: []}']
- name: scopes 21
  steps:
  - run: 'MATCH (n:Hub)-->(m) WITH n, m.name AS k RETURN n {.name, l: collect(k)}, n.zone, n AS node'
    lists: unordered
    columns: [n, n.zone, node]
    rows: ['{l: [''A'', ''E''], name: ''D''} | 2 | (:Hub:Stop {name: ''D'', tags: [''y''], zone: 2})', '{l: [''B'', ''C''], name: ''A''} | 1 | (:Hub:Stop {name: ''A'', tags: [''x'', ''y''], zone: 1})']
- name: scopes 22
  steps:
  - run: MATCH (n:Hub)-->(m) WITH n {.name} AS n, count(m) AS c RETURN n, c
    columns: [n, c]
    rows: ['{name: ''A''} | 2', '{name: ''D''} | 2']
- name: scopes 23
  steps:
  - run: MATCH (n:Hub) WITH n {.name} RETURN n
    columns: [n]
    rows: ['{name: ''A''}', '{name: ''D''}']
- name: scopes 24
  steps:
  - run: MATCH (n:Stop) RETURN percentileDisc(size(keys(n)), 0.5), count(DISTINCT n.zone), collect(DISTINCT n.tags)
    lists: unordered
    columns: ['percentileDisc(size(keys(n)), 0.5)', count(DISTINCT n.zone), collect(DISTINCT n.tags)]
    rows: ['2 | 4 | [[''x'', ''y''], [''y''], []]']
- name: scopes 25
  steps:
  - run: MATCH (n:Stop) RETURN rand() < 2 AS r, count(*)
    columns: [r, count(*)]
    rows: [true | 7]
- name: scopes 26
  steps:
  - run: UNWIND range(1, 50) AS i WITH rand() AS r ORDER BY r WITH collect(r) AS l RETURN all(i IN range(1, 49) WHERE l[i - 1] <= l[i])
    columns: ['all(i IN range(1, 49) WHERE l[i - 1] <= l[i])']
    rows: ['true']
- name: scopes 27
  steps:
  - run: UNWIND range(1, 200) AS i WITH rand() AS r WHERE r < 0.5 RETURN max(r) < 0.5
    columns: [max(r) < 0.5]
    rows: ['true']
- name: scopes 28
  steps:
  - run: UNWIND range(1, 200) AS i WITH rand() AS r WHERE rand() < 0.5 RETURN max(r) < 0.5
    columns: [max(r) < 0.5]
    rows: ['true']
- name: scopes 29
  steps:
  - run: UNWIND range(1, 200) AS i WITH i, rand() AS r, rand() AS s WHERE r <> s RETURN count(*)
    columns: [count(*)]
    rows: ['200']
- name: scopes 30
  steps:
  - run: UNWIND range(1, 200) AS i WITH i, rand() AS r ORDER BY rand() WITH collect(r) AS l RETURN all(i IN range(1, 199) WHERE l[i - 1] <= l[i])
    columns: ['all(i IN range(1, 199) WHERE l[i - 1] <= l[i])']
    rows: ['true']
- name: values in patterns 1
  steps:
  - run: 'MATCH (a:Stop {zone: b.zone})-->(b) RETURN a.name, b.name'
    columns: [a.name, b.name]
    rows:
    - "'A' | 'B'"
    - "'C' | 'D'"
    - "'E' | 'E'"
- name: values in patterns 2
  steps:
  - run: 'MATCH (a:Stop)-[r {km: a.zone}]->(b) RETURN a.name, b.name'
    columns: [a.name, b.name]
    rows:
    - "'A' | 'B'"
- name: values in patterns 3
  steps:
  - run: 'MATCH (a:Stop {name: ''A'', name: ''B''}) RETURN a.name'
    columns: [a.name]
- name: values in patterns 4
  steps:
  - run: MATCH (a:Stop {}) WHERE a.zone IN [1, '3', null] RETURN a.name
    columns: [a.name]
    rows:
    - "'A'"
    - "'B'"
    - "'E'"
- name: values in patterns 5
  steps:
  - run: MATCH (a:Stop) WHERE a.name IN 'A' + a.tags RETURN a.name
    columns: [a.name]
    rows:
    - "'A'"
- name: values in patterns 6
  steps:
  - run: UNWIND ['A', ['B', 'B']] AS k MATCH (a:Stop) WHERE a.name IN k RETURN a.name
    columns: [a.name]
    rows:
    - "'A'"
    - "'B'"
- name: values in patterns 7
  steps:
  - run: MATCH (a:Hub) WITH collect(a) AS l MATCH (b:Stop)-->(c) WHERE c IN l AND NOT b IN l RETURN b.name, c.name
    columns: [b.name, c.name]
    rows:
    - "'B' | 'D'"
    - "'B' | 'D'"
    - "'C' | 'D'"
- name: values in patterns 8
  steps:
  - run: MATCH (a:Hub) WITH collect(elementId(a)) AS l MATCH (b) WHERE elementId(b) IN l + l + ['x', 1, null] RETURN b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'D'"
- name: values in patterns 9
  steps:
  - run: MATCH (:Hub)-[r:BUS]->() WITH id(r) AS i MATCH (a)-[s]-(b) WHERE id(s) = i RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'D' | 'E'"
    - "'E' | 'D'"
- name: values in patterns 10
  steps:
  - run: MATCH (a:Hub) WITH id(a) AS i MATCH (b) WHERE id(b) = toFloat(i) RETURN b.name
    columns: [b.name]
    rows:
    - "'A'"
    - "'D'"
- name: values in patterns 11
  steps:
  - run: MATCH (:Closed)-[r:BUS]->() WITH r MATCH (a)-[r]-(b) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'E' | 'E'"
- name: values in patterns 12
  steps:
  - run: MATCH (:Hub)-[r:BUS]->() WITH r MATCH (a)-[r:RAIL]-(b) RETURN a.name
    columns: [a.name]
- name: values in patterns 13
  steps:
  - run: MATCH (a:Closed)<-->(b) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'E' | 'D'"
    - "'E' | 'E'"
    - "'E' | 'F'"
- name: values in patterns 14
  steps:
  - run: MATCH p = (:Rider)-->() MATCH q = (:Rider)-->() WHERE p = q RETURN count(*)
    columns: [count(*)]
    rows: ['3']
- name: values in patterns 15
  steps:
  - run: 'MATCH p = (:Rider {name: ''Quin''})-->() RETURN p IS :: PATH, size(nodes(p)), [x IN [p] | length(x)]'
    columns: ['p IS :: PATH', size(nodes(p)), '[x IN [p] | length(x)]']
    rows: ['true | 2 | [1]']
- name: values in patterns 16
  steps:
  - {run: 'UNWIND [1, {}] AS n MATCH (n) RETURN n', error: Neo.ClientError.Statement.TypeError}
- name: values in patterns 17
  steps:
  - run: UNWIND [null] AS n MATCH (n) RETURN n
    columns: [n]
- name: values in patterns 18
  steps:
  - run: MATCH (h:Hub) WITH collect(h) + [null] AS l UNWIND l AS n MATCH (n) RETURN n.name
    columns: [n.name]
    rows:
    - "'A'"
    - "'D'"
- name: values in patterns 19
  steps:
  - run: 'MATCH (h:Hub)-[r:BUS]->() WITH {r: [r]} AS m WITH m.r AS l MATCH (a)-[l*]->(b) RETURN a.name, b.name'
    columns: [a.name, b.name]
    rows:
    - "'D' | 'E'"
- name: values in patterns 20
  steps:
  - run: WITH [] AS l MATCH (a:Hub)-[l*0..]->(b) RETURN a.name, b.name
    columns: [a.name, b.name]
    rows:
    - "'A' | 'A'"
    - "'D' | 'D'"
- name: listings 1
  steps:
  - run: SHOW FUNCTIONS YIELD name AS n, aggregating WHERE name =~ 'percentile[A-Z].*' RETURN *
    columns: [n, aggregating]
    rows:
    - "'percentileCont' | true"
    - "'percentileDisc' | true"
- name: listings 2
  steps:
  - run: SHOW BUILT IN FUNCTIONS YIELD name ORDER BY name DESC SKIP 0 LIMIT 2 WHERE name <> 'x' RETURN count(*)
    columns: [count(*)]
    rows: ['2']
- name: listings 3
  steps:
  - run: SHOW PROCEDURES EXECUTABLE BY CURRENT USER YIELD name WHERE name = 'db.labels' RETURN collect(name) AS names
    columns: [names]
    rows: ['[''db.labels'']']
- name: listings 4
  steps:
  - run: CALL db.labels() YIELD label AS l WHERE l STARTS WITH 'Rid' RETURN l
    columns: [l]
    rows:
    - "'Rider'"
- name: listings 5
  steps:
  - run: RETURN 'Rider' IN COLLECT { CALL db.labels() YIELD label RETURN label }
    columns:
    - "'Rider' IN COLLECT { CALL db.labels() YIELD label RETURN label }"
    rows: ['true']
- name: listings 6
  steps:
  - run: CREATE (:Fresh) WITH 1 AS x CALL db.labels() YIELD label WHERE label = 'Fresh' RETURN label
    columns: [label]
    rows:
    - "'Fresh'"
    counters: {nodes_created: 1, labels_added: 1}
