-- Run by the database image when its volume is empty: installs Ontograph, and gives a role the graph "default".

\i /opt/ontograph/install.sql

\getenv password OG_PASSWORD
CREATE ROLE app LOGIN PASSWORD :'password';
GRANT CREATE ON DATABASE :"DBNAME" TO app;
SET ROLE app;
SELECT public.og_create_graph('default');
