// Keeps the loader from giving a library static thread-local storage.
__thread char TooLarge[100000];
