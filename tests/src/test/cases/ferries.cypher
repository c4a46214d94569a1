CREATE (a:Port {name: 'Arran', size: 3, region: 'west'}), (b:Port:Hub {name: 'Bute', size: 5, region: 'west'}),
  (c:Port {name: 'Coll', size: 1, region: 'north'}), (d:Port:Hub {name: 'Deer', size: 4, region: 'north'}), (:Port {name: 'Eigg'}),
  (a)-[:SAILS {hours: 1}]->(b), (b)-[:SAILS {hours: 2}]->(c), (c)-[:SAILS {hours: 3}]->(a), (b)-[:SAILS {hours: 4}]->(d),
  (d)-[:SAILS {hours: 5}]->(b), (c)-[:TOWS {hours: 6}]->(d), (d)-[:TOWS {hours: 7}]->(d);
