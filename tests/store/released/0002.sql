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
INSERT INTO "accounts" VALUES('3dab5d22a4302f31fcf76a8b8513571f','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$ctxfoP1KXcmrzvSs+IeUlw$vahwVEeQLnhIJ+MYxf0SUL0wHl13UxPHwg68hGcJvxU','6af7abf8da1d412f113b52a5217262f461aeb4be5aa6d5c82ad01a884eddf800',1798218026242);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('3zg7-k928-6hfv',200,1798218027065,'joined','k5WMl4a3','sat down');
INSERT INTO "chat" VALUES('3zg7-k928-6hfv',300,1798218027074,'joined','WRmcFhTF','sat down');
INSERT INTO "chat" VALUES('3zg7-k928-6hfv',600,1798218030080,'said','k5WMl4a3','Good luck 🂡');
INSERT INTO "chat" VALUES('3zg7-k928-6hfv',900,1798218030084,'said','WRmcFhTF','Good luck 🂡');
INSERT INTO "chat" VALUES('3zg7-k928-6hfv',1100,1798218030087,'result',NULL,'Round 1 ended with no score');
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-25','pyramid','Js 2d 4h 2s Ac Kc 8d Th 7c Ad 8c 2c 4d 3c Jh 5h Qd Qs 4c 8h 3s 9h 4s Td As 8s Tc 3h 7h Qc 3d 6s Qh Kh Ks 7s 9s Ts 6c Jc 5d 9c 6d 5s 6h 9d 2h Jd Kd 5c Ah 7d');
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
INSERT INTO "log" VALUES('3zg7-k928-6hfv',1,1798218027056,NULL,'TOsZI4b5dFGz',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',2,1798218027065,'k5WMl4a3','8e152d1d61aa',1,'[{"type":"placed","member":"k5WMl4a3","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"k5WMl4a3"}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',3,1798218027074,'WRmcFhTF','fb755fc7fa39',1,'[{"type":"placed","member":"WRmcFhTF","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',4,1798218027076,'k5WMl4a3','9222b3853c2b',1,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"k5WMl4a3","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"WRmcFhTF","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"k5WMl4a3","locked":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"4c Ts 3h 9c Jc 2d Qh Qd 6d Kh Ah Js Th Jd 8h 7h 6c 9d 5c Qs Ks Ad 8s 4d 5d Jh Kd 7s 2c 4h Tc Ac Qc 9s 7d 6s 3s 2h 5s Td 6h 3d 9h 8c 3c 7c As 8d Kc 4s 2s 5h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798218030076,"ends_at":1798218330076,"players":["k5WMl4a3","WRmcFhTF"]}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',5,1798218030076,NULL,'wI3g5QHTMXpX',1,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',6,1798218030080,'k5WMl4a3','17d9858f04b5',1,'[{"type":"said","member":"k5WMl4a3"}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',7,1798218030082,'k5WMl4a3','971d878024fc',1,'[{"type":"moved","member":"k5WMl4a3","move":"draw","ms":6,"covered":false}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',8,1798218030083,'k5WMl4a3','4934208ae514',1,'[{"type":"board_ended","member":"k5WMl4a3","state":"gave_up","ms":7}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',9,1798218030084,'WRmcFhTF','f7234065586e',1,'[{"type":"said","member":"WRmcFhTF"}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',10,1798218030086,'WRmcFhTF','451e55dc543c',1,'[{"type":"moved","member":"WRmcFhTF","move":"draw","ms":10,"covered":false}]');
INSERT INTO "log" VALUES('3zg7-k928-6hfv',11,1798218030087,'WRmcFhTF','ec232adfa6c5',1,'[{"type":"board_ended","member":"WRmcFhTF","state":"gave_up","ms":11},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',1,1798218026074,'solo','ahtoF2ieo-At',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798218026074,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',2,1798218026091,'solo','2ffed8b3daea',1,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',3,1798218026093,'solo','36cfe1ee808f',1,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',4,1798218026094,'solo','015018fb7338',1,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',5,1798218026095,'solo','870e6331fa95',1,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',6,1798218026096,'solo','63047b4a96bb',1,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',7,1798218026096,'solo','4354c9422cfd',1,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',8,1798218026097,'solo','fc03f5703de6',1,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',9,1798218026098,'solo','51947e015208',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',10,1798218026099,'solo','c033b79000e1',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',11,1798218026100,'solo','c2b728a09b37',1,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',12,1798218026101,'solo','5068f1c82410',1,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',13,1798218026101,'solo','e953b2a471ec',1,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',14,1798218026107,'solo','f5d2fa12db32',1,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',15,1798218026108,'solo','bc8c566f454c',1,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',16,1798218026108,'solo','d4ccd5c9eca1',1,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',17,1798218026109,'solo','ca80c560f36d',1,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',18,1798218026110,'solo','78c4720dcb1a',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',19,1798218026111,'solo','7aee02a7fd90',1,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',20,1798218026112,'solo','1fc898ca34cc',1,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',21,1798218026113,'solo','6a0eb2e72c7c',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',22,1798218026114,'solo','3e18a9cb653b',1,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',23,1798218026115,'solo','608c1b3dc759',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',24,1798218026115,'solo','f0e6c6fb9fd5',1,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',25,1798218026116,'solo','3a7a7135e770',1,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',26,1798218026117,'solo','5874f9f853ee',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',27,1798218026118,'solo','6e6295cedc62',1,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',28,1798218026119,'solo','da962357fbf2',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',29,1798218026120,'solo','430453509fba',1,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',30,1798218026121,'solo','aa9283f6d001',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',31,1798218026122,'solo','14473fef6a6b',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('639c3cc3f12bdb1a088c8356',32,1798218026123,'solo','d9bf9f01c5f7',1,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7a11a81e33280df1c07ad61f',1,1798218026272,'solo','o5GIjPuEbUFt',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798218026272,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('7a11a81e33280df1c07ad61f',2,1798218026283,'solo','c7dce5b1bf71',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7a11a81e33280df1c07ad61f',3,1798218026400,NULL,'JmR0VGFeCDL-',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('7a11a81e33280df1c07ad61f',4,1798218026401,NULL,'bkEycj3O8wxs',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('acdef71ca82f107da2909770',1,1798218026397,'solo','Qm7dXhcgQsUR',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798218026397,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('acdef71ca82f107da2909770',2,1798218026409,'solo','bb3b22cba0c5',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e0e6446748119aa358fe5456',1,1798218030093,'solo','8Twhp509o37K',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798218030093,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e0e6446748119aa358fe5456',2,1798218030101,'solo','d51d9dfa7873',1,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e0e6446748119aa358fe5456',3,1798218030102,'solo','5863c1aa95e8',1,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e0e6446748119aa358fe5456',4,1798218030103,'solo','3a59b594f528',1,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e0e6446748119aa358fe5456',5,1798218030104,'solo','664ee8dfaff8',1,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('e4b6fbc78deb4a74a6fcbfbd',1,1798218026257,'solo','nNq8piyODNgU',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798218026257,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e4b6fbc78deb4a74a6fcbfbd',2,1798218026267,'solo','ba00a05c8ea8',1,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e4b6fbc78deb4a74a6fcbfbd',3,1798218026268,'solo','12c4b670f044',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('e4b6fbc78deb4a74a6fcbfbd',4,1798218026275,NULL,'avqwLhkhjMt9',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('e4b6fbc78deb4a74a6fcbfbd',5,1798218026276,NULL,'WJjOsR9wCG4W',1,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('ee400426c6318cdd849f6b2c',1,1798218027036,'solo','64xqeVCSl4Dt',1,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false},"cards":"Js 2d 4h 2s Ac Kc 8d Th 7c Ad 8c 2c 4d 3c Jh 5h Qd Qs 4c 8h 3s 9h 4s Td As 8s Tc 3h 7h Qc 3d 6s Qh Kh Ks 7s 9s Ts 6c Jc 5d 9c 6d 5s 6h 9d 2h Jd Kd 5c Ah 7d","deal_number":null,"ranked":true,"daily":"2026-12-25","starts_at":1798218027036,"ends_at":1798246800000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('ee400426c6318cdd849f6b2c',2,1798218027047,'solo','1a3992bdec52',1,'[{"type":"moved","member":"solo","move":"draw","ms":11,"covered":false}]');
INSERT INTO "log" VALUES('ee400426c6318cdd849f6b2c',3,1798218027049,'solo','6fbf1d93e1c8',1,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":13}]');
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
INSERT INTO "members" VALUES('3zg7-k928-6hfv','WRmcFhTF','guest-5f0c66106785718c5e74e66c46c855a6','Zoë',NULL,0,3,1798218027074);
INSERT INTO "members" VALUES('3zg7-k928-6hfv','k5WMl4a3','3dab5d22a4302f31fcf76a8b8513571f','Keeper',NULL,0,2,1798218027065);
INSERT INTO "members" VALUES('639c3cc3f12bdb1a088c8356','solo','3dab5d22a4302f31fcf76a8b8513571f','','pharaoh',1,1,1798218026074);
INSERT INTO "members" VALUES('7a11a81e33280df1c07ad61f','solo','3dab5d22a4302f31fcf76a8b8513571f','','pyramid',0,1,1798218026272);
INSERT INTO "members" VALUES('acdef71ca82f107da2909770','solo','3dab5d22a4302f31fcf76a8b8513571f','','pyramid',1,1,1798218026397);
INSERT INTO "members" VALUES('e0e6446748119aa358fe5456','solo','3dab5d22a4302f31fcf76a8b8513571f','','giza',1,1,1798218030093);
INSERT INTO "members" VALUES('e4b6fbc78deb4a74a6fcbfbd','solo','3dab5d22a4302f31fcf76a8b8513571f','','pyramid',0,1,1798218026257);
INSERT INTO "members" VALUES('ee400426c6318cdd849f6b2c','solo','3dab5d22a4302f31fcf76a8b8513571f','','pyramid/2026-12-25',1,1,1798218027036);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3dab5d22a4302f31fcf76a8b8513571f','{"theme":"day","nickname":"Keeper"}',1798218030093);
INSERT INTO "players" VALUES('guest-5f0c66106785718c5e74e66c46c855a6','{"nickname":"Zoë"}',1798218027074);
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
	ended_at BIGINT NOT NULL, player_id TEXT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('3zg7-k928-6hfv','WRmcFhTF',1,4,'race','pyramid','',NULL,'1f3555295203f4afa0f38de4',NULL,1,'gave_up',0,28,1,11,0,0,1,2,1798218030076,1798218030087,'guest-5f0c66106785718c5e74e66c46c855a6');
INSERT INTO "results" VALUES('3zg7-k928-6hfv','k5WMl4a3',1,4,'race','pyramid','',NULL,'1f3555295203f4afa0f38de4',NULL,1,'gave_up',0,28,1,7,0,0,1,2,1798218030076,1798218030087,'3dab5d22a4302f31fcf76a8b8513571f');
INSERT INTO "results" VALUES('639c3cc3f12bdb1a088c8356','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798218026074,1798218026123,'3dab5d22a4302f31fcf76a8b8513571f');
INSERT INTO "results" VALUES('7a11a81e33280df1c07ad61f','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798218026272,1798218026400,'3dab5d22a4302f31fcf76a8b8513571f');
INSERT INTO "results" VALUES('e4b6fbc78deb4a74a6fcbfbd','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798218026257,1798218026268,'3dab5d22a4302f31fcf76a8b8513571f');
INSERT INTO "results" VALUES('ee400426c6318cdd849f6b2c','solo',1,1,'solo','pyramid','',NULL,'9ad558bf79d7cc5464ce8875','2026-12-25',1,'gave_up',0,28,1,13,0,0,1,1,1798218027036,1798218027049,'3dab5d22a4302f31fcf76a8b8513571f');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('8f1c2e090fc24b6d095b10e912a736896b1bf4d82f08230d925954e1aaf99af7','3dab5d22a4302f31fcf76a8b8513571f',1798218026244);
INSERT INTO "sessions" VALUES('04702641770332b7119bf537cdab78e6d9dd6fd8c8e7f91206345ae5f42fb11a','3dab5d22a4302f31fcf76a8b8513571f',1798218026382);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('639c3cc3f12bdb1a088c8356','solo',1,NULL,1798218026074);
INSERT INTO "tables" VALUES('e4b6fbc78deb4a74a6fcbfbd','solo',1,NULL,1798218026257);
INSERT INTO "tables" VALUES('7a11a81e33280df1c07ad61f','solo',1,NULL,1798218026272);
INSERT INTO "tables" VALUES('acdef71ca82f107da2909770','solo',1,NULL,1798218026397);
INSERT INTO "tables" VALUES('ee400426c6318cdd849f6b2c','solo',1,NULL,1798218027036);
INSERT INTO "tables" VALUES('3zg7-k928-6hfv','friends',4,NULL,1798218027056);
INSERT INTO "tables" VALUES('e0e6446748119aa358fe5456','solo',1,NULL,1798218030093);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, outcome);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE TRIGGER result_takes_owner AFTER INSERT ON results WHEN NEW.player_id IS NULL BEGIN
            UPDATE results SET player_id = (SELECT player_id FROM members WHERE table_code = NEW.table_code AND member = NEW.member)
            WHERE table_code = NEW.table_code AND member = NEW.member AND round = NEW.round;
        END;
CREATE TRIGGER results_follow_owner AFTER UPDATE OF player_id ON members BEGIN
            UPDATE results SET player_id = NEW.player_id WHERE table_code = NEW.table_code AND member = NEW.member;
        END;
CREATE INDEX ix_results_player ON results (player_id, ended_at, started_at, table_code, member, round, mode, game, house, deal_number, deal_key, daily, ranked, outcome, score, goal, moves, ms, score_ms, assisted, place, players);
CREATE INDEX ix_members_player ON members (player_id, current, active_at, shelf, table_code, member);
CREATE INDEX ix_tables_friends ON tables (kind, code, created_at) WHERE kind = 'friends';
COMMIT;
