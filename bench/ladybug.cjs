// Answers each line of standard input, a statement for Ladybug, with a line that has its first value or its error.
const { createInterface } = require("node:readline");
const { Connection, Database } = require("@ladybugdb/core");

const database = new Database(process.argv[2]);
const connection = new Connection(database);

function answer({ text, timeout }) {
  try {
    connection.setQueryTimeout(timeout);
    const result = connection.querySync(text);
    const [value] = Object.values(result.getAllSync()[0] ?? {});
    result.close();
    return { value };
  } catch (error) {
    return { error: error.message };
  }
}

createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))))
  .on("close", () => {
    connection.closeSync();
    database.closeSync();
  });
