BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "accounts" VALUES('d7c3d23ccb3b5f3b7618abaec1df0a16','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$GT/mR7dGOXoamZ89MemR4g$hefGmZAaWRYcz3Py6n7JK0V1s5YShjYVW60kLObiVCg','f6545888859d76a4a32217dcf2168b547ed9451cd12d52df1ad04522bbeaeaee',1798188502365);
INSERT INTO "accounts" VALUES('9176397a2f134c76691c5a450844e12a','friend','friend','$argon2id$v=19$m=32768,t=3,p=1$6gh0GYQ2gUpqmWxBnxyCsg$kb16w0y7i3F9GXlAEy6tcAylxauv7AlJPlU9fc1n7Sw','b2fd162f183eb100124f5e97c3ae1146b425af0f4ae9739f2edc9c10989248c4',1798188502502);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',200,1798188503490,'joined','c13-hAXL','sat down');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',300,1798188503506,'joined','hiYBKD1l','sat down');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',400,1798188503511,'said','c13-hAXL','Hello 🐫');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',1200,1798188506530,'result',NULL,'Round 1 ended with no score');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',1400,1798188506538,'joined','jXSbM1WO','sat down');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',1500,1798188506541,'removed','jXSbM1WO','was removed');
INSERT INTO "chat" VALUES('z4cr-7kzr-z9c8',1900,1798188509553,'result',NULL,'Round 2 ended at 0 of 28');
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-25','pyramid','Tc Ah 5s 9h 7d 2h Ad 8d Qc 4h 2s 7s Js 4c Kh Ts 2c 9c Qh 3s 3d 3c Jc Kd Kc 5c 9d Td Jh Ks 6d Ac 6c 8s 4s Qd Qs Th 4d 2d 8c 5d As 6h 6s 7c 5h 3h Jd 7h 8h 9s');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
CREATE TABLE log (
	table_code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT, 
	command_id TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_code, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',1,1798188502616,'solo','DUXHDSAqXIMt',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798188502616,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',2,1798188502629,'solo','65f47c266a13',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',3,1798188502634,'solo','1f1de1756659',1,'[{"type":"paused","member":"solo","ms":1}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',4,1798188503417,'solo','Jt-hA-rVtTx4',1,'[{"type":"helped","member":"solo"}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',5,1798188503422,'solo','4449114c7d9b',1,'[{"type":"undone","member":"solo","moves":1,"ms":1}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',6,1798188503425,'solo','b35f950ad824',1,'[{"type":"redone","member":"solo","ms":1}]');
INSERT INTO "log" VALUES('34dd307e3370dbc119ef87e6',7,1798188503427,'solo','c6aaf4a152e2',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":1}]');
INSERT INTO "log" VALUES('62b3fb69613b4240b7fa5614',1,1798188503457,'solo','2nyHGR-GR95T',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"Tc Ah 5s 9h 7d 2h Ad 8d Qc 4h 2s 7s Js 4c Kh Ts 2c 9c Qh 3s 3d 3c Jc Kd Kc 5c 9d Td Jh Ks 6d Ac 6c 8s 4s Qd Qs Th 4d 2d 8c 5d As 6h 6s 7c 5h 3h Jd 7h 8h 9s","deal_number":null,"ranked":true,"daily":"2026-12-25","starts_at":1798188503457,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('62b3fb69613b4240b7fa5614',2,1798188503470,'solo','18a796f9e816',1,'[{"type":"moved","member":"solo","move":"draw","ms":13,"covered":false}]');
INSERT INTO "log" VALUES('62b3fb69613b4240b7fa5614',3,1798188503472,'solo','b1b215dd9ec9',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":15}]');
INSERT INTO "log" VALUES('e1945d4b748d1468338a0cca',1,1798188509562,'solo','hjFViKV0g4H1',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798188509562,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e1945d4b748d1468338a0cca',2,1798188509578,'solo','dbcd3bf43709',1,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e1945d4b748d1468338a0cca',3,1798188509580,'solo','415c2a81532c',1,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e1945d4b748d1468338a0cca',4,1798188509582,'solo','e7a970c70199',1,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e1945d4b748d1468338a0cca',5,1798188509584,'solo','e17219355779',1,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',1,1798188502532,'solo','-DA9V62sd4CV',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798188502532,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',2,1798188502559,'solo','93aca86aa82f',1,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',3,1798188502561,'solo','85931dcbc645',1,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',4,1798188502564,'solo','085b9ea55f83',1,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',5,1798188502566,'solo','b04966de63a3',1,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',6,1798188502568,'solo','f6b2ce9b3dd5',1,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',7,1798188502570,'solo','871664a07691',1,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',8,1798188502571,'solo','9797a546b05c',1,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',9,1798188502573,'solo','55b8c91edff1',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',10,1798188502574,'solo','2914768b74a7',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',11,1798188502576,'solo','3cdc9a3a67f3',1,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',12,1798188502577,'solo','d5d9afbefb51',1,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',13,1798188502579,'solo','dfc6112906d7',1,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',14,1798188502580,'solo','ec6e5e5cab71',1,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',15,1798188502581,'solo','cdb7c68635fd',1,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',16,1798188502583,'solo','b841f11cedd7',1,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',17,1798188502584,'solo','7e07007c5b4c',1,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',18,1798188502586,'solo','d1934dc7c27c',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',19,1798188502587,'solo','3fe23c2f92ff',1,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',20,1798188502588,'solo','aa3f9dd0c4d6',1,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',21,1798188502589,'solo','049c6d17ab0a',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',22,1798188502591,'solo','e02fee6692ea',1,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',23,1798188502592,'solo','169897a15e05',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',24,1798188502593,'solo','f7f5b4be3ee7',1,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',25,1798188502595,'solo','bcbe23f06afc',1,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',26,1798188502596,'solo','dabbf1097a11',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',27,1798188502597,'solo','d685dd95ff57',1,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',28,1798188502599,'solo','08cfafad4626',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',29,1798188502600,'solo','309cf0027a93',1,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',30,1798188502601,'solo','eda621155fef',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',31,1798188502603,'solo','5cefbb03ce82',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fdeb50de30b15a25d119c137',32,1798188502604,'solo','66d969559a9f',1,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',1,1798188503480,NULL,'s-_lDWrmj7wl',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',2,1798188503490,'c13-hAXL','540ee0f509f4',1,'[{"type":"placed","member":"c13-hAXL","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"c13-hAXL"}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',3,1798188503506,'hiYBKD1l','684b1ecaad82',1,'[{"type":"placed","member":"hiYBKD1l","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',4,1798188503511,'c13-hAXL','f8f79c1d122f',1,'[{"type":"said","member":"c13-hAXL"}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',5,1798188503513,'c13-hAXL','718df2fc677c',1,'[{"type":"lock_changed","locked":true}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',6,1798188503517,'c13-hAXL','64cb77044f75',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"c13-hAXL","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"hiYBKD1l","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"c13-hAXL","locked":true},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"4d 3s 2c 3h Qc Kd 7h Ad 6h 8s 9c 5s As Js Qh Ks 9h 2d 7c 8c Ah Jc Qd Ts 8h 6c 8d 7d Kc Td 3c Qs 2s Kh Jh 9d 4h 2h 7s 4c 4s Tc 9s Ac Jd 5c Th 6s 3d 5d 5h 6d","deal_number":null,"ranked":true,"daily":null,"starts_at":1798188506517,"ends_at":1798188806517,"players":["c13-hAXL","hiYBKD1l"]}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',7,1798188506518,NULL,'Lb6KQXH4i2JX',1,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',8,1798188506523,'c13-hAXL','d047134001e5',1,'[{"type":"moved","member":"c13-hAXL","move":"draw","ms":6,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',9,1798188506525,'c13-hAXL','46e5d3a1ae26',1,'[{"type":"moved","member":"c13-hAXL","move":"draw","ms":8,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',10,1798188506527,'hiYBKD1l','72eb71f562c9',1,'[{"type":"moved","member":"hiYBKD1l","move":"draw","ms":10,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',11,1798188506528,'c13-hAXL','6295cd76b319',1,'[{"type":"board_ended","member":"c13-hAXL","state":"gave_up","ms":11}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',12,1798188506530,'hiYBKD1l','2549d9251f6c',1,'[{"type":"board_ended","member":"hiYBKD1l","state":"gave_up","ms":13},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',13,1798188506535,'c13-hAXL','db62d5641c04',1,'[{"type":"settings_changed","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"together","time_limit":null,"deals":"any"}}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',14,1798188506538,'c13-hAXL','f67f9c00494f',1,'[{"type":"placed","member":"jXSbM1WO","status":"seated","colour":2,"bot":"casual"}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',15,1798188506541,'c13-hAXL','58fb0109b8ee',1,'[{"type":"placed","member":"jXSbM1WO","status":"removed","colour":2,"bot":"casual"}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',16,1798188506544,'c13-hAXL','c697efd65d72',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"together","time_limit":null,"deals":"any"},"members":[{"id":"c13-hAXL","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"hiYBKD1l","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"c13-hAXL","locked":true},{"type":"round_dealt","number":2,"mode":"together","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"Tc Qs Ac Qd Kh 8d 5c 4d 4h 9d 7c 5s 9c Jc Js Ts 3c Jd 3h Qh 3s 5d 8s 6d 9s 6s 5h Jh 7d 8h 2h 7h Th 2s Td 6c 7s As Ad 9h Qc 2d Ah 4c Kc Kd 3d 4s 6h 2c 8c Ks","deal_number":null,"ranked":true,"daily":null,"starts_at":1798188509544,"ends_at":null,"players":["c13-hAXL","hiYBKD1l"]}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',17,1798188509545,NULL,'Po4NTzC2uGu-',1,'[{"type":"play_began"},{"type":"turn_given","member":"hiYBKD1l","until":1798188539545,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',18,1798188509550,'hiYBKD1l','a8118656659b',1,'[{"type":"moved","member":"hiYBKD1l","move":"draw","ms":6,"covered":false},{"type":"turn_given","member":"hiYBKD1l","until":1798188539550,"covered":false}]');
INSERT INTO "log" VALUES('z4cr-7kzr-z9c8',19,1798188509553,'c13-hAXL','7bdd18f315c6',1,'[{"type":"board_ended","member":"c13-hAXL","state":"gave_up","ms":9},{"type":"round_ended","winners":[]}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('34dd307e3370dbc119ef87e6','solo','d7c3d23ccb3b5f3b7618abaec1df0a16','','pyramid',1,1,1798188502634);
INSERT INTO "members" VALUES('62b3fb69613b4240b7fa5614','solo','d7c3d23ccb3b5f3b7618abaec1df0a16','','pyramid/2026-12-25',1,1,1798188503457);
INSERT INTO "members" VALUES('e1945d4b748d1468338a0cca','solo','d7c3d23ccb3b5f3b7618abaec1df0a16','','giza',1,1,1798188509562);
INSERT INTO "members" VALUES('fdeb50de30b15a25d119c137','solo','d7c3d23ccb3b5f3b7618abaec1df0a16','','pharaoh',1,1,1798188502532);
INSERT INTO "members" VALUES('z4cr-7kzr-z9c8','c13-hAXL','d7c3d23ccb3b5f3b7618abaec1df0a16','Keeper',NULL,0,2,1798188503490);
INSERT INTO "members" VALUES('z4cr-7kzr-z9c8','hiYBKD1l','9176397a2f134c76691c5a450844e12a','Zoë',NULL,0,3,1798188503506);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d7c3d23ccb3b5f3b7618abaec1df0a16','{"theme":"day","nickname":"Keeper"}',1798188509562);
INSERT INTO "players" VALUES('9176397a2f134c76691c5a450844e12a','{"nickname":"Zoë"}',1798188503506);
CREATE TABLE results (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER, 
	deal_key TEXT NOT NULL, 
	daily TEXT, 
	ranked BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	place SMALLINT NOT NULL, 
	players SMALLINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('34dd307e3370dbc119ef87e6','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,1,0,1,1,1,1798188502616,1798188503427);
INSERT INTO "results" VALUES('62b3fb69613b4240b7fa5614','solo',1,1,'solo','pyramid','',NULL,'057e43205a161d6672b3dde5','2026-12-25',1,'gave_up',0,28,1,15,0,0,1,1,1798188503457,1798188503472);
INSERT INTO "results" VALUES('fdeb50de30b15a25d119c137','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798188502532,1798188502604);
INSERT INTO "results" VALUES('z4cr-7kzr-z9c8','c13-hAXL',1,6,'race','pyramid','',NULL,'52e51aaedc921759e0612c23',NULL,1,'gave_up',0,28,2,11,0,0,1,2,1798188506517,1798188506530);
INSERT INTO "results" VALUES('z4cr-7kzr-z9c8','c13-hAXL',2,16,'together','pharaoh','',NULL,'1c09d9060a056733af0a6276',NULL,1,'gave_up',0,28,1,9,0,0,1,2,1798188509544,1798188509553);
INSERT INTO "results" VALUES('z4cr-7kzr-z9c8','hiYBKD1l',1,6,'race','pyramid','',NULL,'52e51aaedc921759e0612c23',NULL,1,'gave_up',0,28,1,13,0,0,1,2,1798188506517,1798188506530);
INSERT INTO "results" VALUES('z4cr-7kzr-z9c8','hiYBKD1l',2,16,'together','pharaoh','',NULL,'1c09d9060a056733af0a6276',NULL,1,'gave_up',0,28,1,9,0,0,1,2,1798188509544,1798188509553);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('fdeb50de30b15a25d119c137','solo',1,NULL,1798188502532);
INSERT INTO "tables" VALUES('34dd307e3370dbc119ef87e6','solo',1,NULL,1798188502616);
INSERT INTO "tables" VALUES('62b3fb69613b4240b7fa5614','solo',1,NULL,1798188503457);
INSERT INTO "tables" VALUES('z4cr-7kzr-z9c8','friends',16,NULL,1798188503480);
INSERT INTO "tables" VALUES('e1945d4b748d1468338a0cca','solo',1,NULL,1798188509562);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, outcome);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
COMMIT;
