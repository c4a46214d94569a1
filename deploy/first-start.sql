-- Run by the database image when its volume is empty: installs Ontograph, and gives a role the graph "default".

\i /opt/ontograph/install.sql

\getenv password OG_PASSWORD
CREATE ROLE app LOGIN PASSWORD :'password';
GRANT CREATE ON DATABASE :"DBNAME" TO app;
-- Its own tables go here, since the schema public is closed to it.
CREATE SCHEMA AUTHORIZATION app;
SET ROLE app;
SELECT public.og_create_graph('default');
