-- The part of LDBC's social network that the reads need, as ordinary tables. psql runs in the folder of the CSV files.
CREATE SCHEMA social;
SET search_path = social, public;

CREATE TABLE city (id int8 PRIMARY KEY, name text);
CREATE TABLE tag (id int8 PRIMARY KEY, name text UNIQUE);
CREATE TEMP TABLE persons (id int8, first_name text, last_name text, gender text, birthday int8, created int8,
    ip text, browser text, speaks text, email text);
CREATE TEMP TABLE forums (id int8, title text, created int8);
CREATE TEMP TABLE messages (id int8, created int8, ip text, browser text, content text, length int, image_file text, language text);
CREATE TEMP TABLE homes (id int8, city_id int8);
CREATE TEMP TABLE moderators (id int8, moderator_id int8);
CREATE TEMP TABLE creators (id int8, creator_id int8);
CREATE TEMP TABLE parents (id int8, parent_id int8);
CREATE TEMP TABLE containers (forum_id int8, id int8);
CREATE TABLE knows (person1_id int8, person2_id int8, created int8);
CREATE TABLE likes (person_id int8, message_id int8, created int8);
CREATE TABLE has_member (forum_id int8, person_id int8, joined int8);
CREATE TABLE has_tag (message_id int8, tag_id int8);

\copy city FROM 'City.csv' CSV HEADER DELIMITER '|'
\copy tag FROM 'Tag.csv' CSV HEADER DELIMITER '|'
\copy persons FROM 'Person.csv' CSV HEADER DELIMITER '|'
\copy forums FROM 'Forum.csv' CSV HEADER DELIMITER '|'
\copy messages FROM 'Post.csv' CSV HEADER DELIMITER '|'
\copy messages (id, created, ip, browser, content, length) FROM 'Comment.csv' CSV HEADER DELIMITER '|'
\copy homes FROM 'Person_IS_LOCATED_IN_Place.csv' CSV HEADER DELIMITER '|'
\copy moderators FROM 'Forum_HAS_MODERATOR_Person.csv' CSV HEADER DELIMITER '|'
\copy creators FROM 'Message_HAS_CREATOR_Person.csv' CSV HEADER DELIMITER '|'
\copy parents FROM 'Message_REPLY_OF_Message.csv' CSV HEADER DELIMITER '|'
\copy containers FROM 'Forum_CONTAINER_OF_Message.csv' CSV HEADER DELIMITER '|'
\copy knows FROM 'Person_KNOWS_Person.csv' CSV HEADER DELIMITER '|'
\copy likes FROM 'Person_LIKES_Message.csv' CSV HEADER DELIMITER '|'
\copy has_member FROM 'Forum_HAS_MEMBER_Person.csv' CSV HEADER DELIMITER '|'
\copy has_tag FROM 'Message_HAS_TAG_Tag.csv' CSV HEADER DELIMITER '|'

CREATE TABLE person AS SELECT * FROM persons JOIN homes USING (id) ORDER BY id;
CREATE TABLE forum AS SELECT * FROM forums JOIN moderators USING (id) ORDER BY id;
CREATE TABLE message AS
SELECT * FROM messages JOIN creators USING (id) LEFT JOIN parents USING (id) LEFT JOIN containers USING (id) ORDER BY id;

ALTER TABLE person ADD PRIMARY KEY (id), ADD FOREIGN KEY (city_id) REFERENCES city;
ALTER TABLE forum ADD PRIMARY KEY (id), ADD FOREIGN KEY (moderator_id) REFERENCES person;
ALTER TABLE message ADD PRIMARY KEY (id), ADD FOREIGN KEY (creator_id) REFERENCES person, ADD FOREIGN KEY (forum_id) REFERENCES forum;
ALTER TABLE message ADD FOREIGN KEY (parent_id) REFERENCES message;
ALTER TABLE knows ADD PRIMARY KEY (person1_id, person2_id),
    ADD FOREIGN KEY (person1_id) REFERENCES person, ADD FOREIGN KEY (person2_id) REFERENCES person;
ALTER TABLE likes ADD PRIMARY KEY (person_id, message_id),
    ADD FOREIGN KEY (person_id) REFERENCES person, ADD FOREIGN KEY (message_id) REFERENCES message;
ALTER TABLE has_member ADD PRIMARY KEY (forum_id, person_id),
    ADD FOREIGN KEY (forum_id) REFERENCES forum, ADD FOREIGN KEY (person_id) REFERENCES person;
ALTER TABLE has_tag ADD PRIMARY KEY (message_id, tag_id),
    ADD FOREIGN KEY (message_id) REFERENCES message, ADD FOREIGN KEY (tag_id) REFERENCES tag;

SELECT detail FROM og_map_tables('social', 'social') WHERE status = 'no index' \gexec
