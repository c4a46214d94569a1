CREATE (a:Stop:Hub {name: 'A', zone: 1, tags: ['x', 'y']}), (b:Stop {name: 'B', zone: 1, tags: []}),
       (c:Stop {name: 'C', zone: 2}), (d:Stop:Hub {name: 'D', zone: 2, tags: ['y']}),
       (e:Stop:Closed {name: 'E', zone: '3'}), (f:Stop {name: 'F'}), (:Stop:Closed {name: 'G', zone: 4}),
       (p:Rider {name: 'Pia', age: 31}), (q:Rider {name: 'Quin', age: 17}), (:Rider {name: 'Rue'}),
       (a)-[:RAIL {km: 1}]->(b), (b)-[:RAIL {km: 2}]->(c), (c)-[:RAIL {km: 3}]->(d), (a)-[:RAIL {km: 7}]->(c),
       (d)-[:RAIL {km: 4}]->(a), (b)-[:BUS {km: 5}]->(d), (b)-[:BUS {km: 6}]->(d), (d)-[:BUS]->(e),
       (e)-[:BUS {km: 0}]->(e), (e)-[:RAIL {km: 9}]->(f),
       (p)-[:USES {times: 3}]->(a), (p)-[:USES {times: 1}]->(d), (q)-[:USES {times: 2}]->(a);
