// Calls, objects, strings and sorting.
function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
function Node(depth) {
  this.kids = depth ? [new Node(depth - 1), new Node(depth - 1)] : [];
}
Node.prototype.size = function () {
  return this.kids.reduce(function (n, kid) { return n + kid.size(); }, 1);
};
var list = [], seen = {}, x = 1;
for (var i = 0; i < 30000; i++) {
  x = x * 48271 % 2147483647;
  list.push(x);
  var word = ("w" + x % 503).toUpperCase().replace(/\d$/, "x");
  seen[word] = (seen[word] || 0) + 1;
}
list.sort(function (a, b) { return a - b; });
print(fib(27), new Node(15).size(), list[0], JSON.stringify(seen).length);
