// Logs in, and opens the workspace.

import { Client } from "./api.js";
import { find } from "./dom.js";
import { offerGraphs, Workspace } from "./workspace.js";

const form = find("form", "login");
const complaint = find("p", "login-error");

/** @param {Error} failure */
function explain({ name, message }) {
  if (name === "Unauthorized") return "The role or the password is wrong.";
  return /^Graph not found|no right to read graph/.test(message)
    ? "This role may read no graph. Create one with og_create_graph, or get a right with og_grant."
    : message;
}

async function logIn() {
  const password = find("input", "password");
  const client = new Client(find("input", "role").value, password.value);
  const graphs = await offerGraphs(client);
  password.value = "";
  form.hidden = true;
  find("div", "workspace").hidden = false;
  find("span", "user").textContent = client.role;
  const workspace = new Workspace(client);
  const menu = find("select", "graph");
  menu.onchange = () => workspace.open(menu.value);
  workspace.open(graphs.find((name) => location.hash === "#" + encodeURIComponent(name)) ?? graphs[0]);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.inert = complaint.hidden = true;
  await logIn().catch((failure) => {
    complaint.textContent = explain(failure);
    complaint.hidden = false;
  });
  form.inert = false;
  find("input", "password").focus();
});

find("button", "log-out").onclick = () => location.reload();
form.hidden = false;
find("input", "role").focus();
