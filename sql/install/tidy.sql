-- Removes the cached jars of earlier installs. Backends that still run them keep them open.

SELECT ontograph.remove_server_files(regexp_replace(:'cache_folder', '/[^/]+$', ''), :'cache_folder') AS removed \gset
