// What the server says of itself: its version, its limits and its languages.

export default JSON.parse(document.getElementById("facts").textContent);
