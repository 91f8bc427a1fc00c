import './stage/theme.css';
