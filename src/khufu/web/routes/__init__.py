"""One module for each part of the site. The application includes the `router` of every module here."""
