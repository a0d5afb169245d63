// The script defines <overfit-lab> in a browser, and does nothing on a server.
import "./overfit-lab.js";
