// Usage: node mcp.js URL TOKEN QUERY. Prints the server's tools, and its answer to the query.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const [url, token, query] = process.argv.slice(2);
const client = new Client({ name: 'ontograph-client-checks', version: '1' });
await client.connect(
  new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { Authorization: `Bearer ${token}` } } }));

const { tools } = await client.listTools();
console.log(tools.map((tool) => tool.name).join(' '));
const { content } = await client.callTool({ name: 'read_neo4j_cypher', arguments: { query } });
console.log(content[0].text);
await client.close();
