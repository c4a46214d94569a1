-- The movies example declares no types: like a Neo4j database, the graph takes whatever is written to it.
SELECT og_create_graph('movies');
